import { ArraySchema, Schema } from "@colyseus/schema";
import {
  AwardState,
  BallotState,
  ClueState,
  PackState,
  PastBallotState,
  PollState,
  RequestState,
  SeatState,
  type PartyState,
} from "../../common/protocol/state.ts";
import type { PartyView } from "../../common/protocol/view.ts";

/** The schema of each list whose items are not plain strings. */
const ITEM_SCHEMAS: Record<string, new () => Schema> = {
  clues: ClueState,
  ballots: BallotState,
  pastBallots: PastBallotState,
  awards: AwardState,
  packs: PackState,
  poll: PollState,
  requests: RequestState,
};

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function mirrorList(field: string, list: ArraySchema<unknown>, items: unknown[]): void {
  if (list.length > items.length) list.clear();
  items.forEach((item, index) => {
    const present = list[index];
    const ItemSchema = ITEM_SCHEMAS[field];
    if (isObject(item) && present instanceof Schema) mirrorFields(present, item);
    else if (isObject(item) && ItemSchema) list.push(mirrorFields(new ItemSchema(), item));
    else if (present === undefined) list.push(item);
    else if (present !== item) list[index] = item;
  });
}

/** Writes in place and only what differs, so patches stay small and each view keeps the instances that it was granted. */
function mirrorFields<Target extends Schema>(target: Target, source: object): Target {
  for (const [field, value] of Object.entries(source)) {
    const present: unknown = Reflect.get(target, field);
    if (present instanceof ArraySchema && Array.isArray(value)) mirrorList(field, present, value);
    else if (present instanceof Schema && isObject(value)) mirrorFields(present, value);
    else if (present !== value) Reflect.set(target, field, value);
  }
  return target;
}

/** The only code that writes the schema state. */
export function mirror(state: PartyState, { seats, ...rest }: PartyView): void {
  mirrorFields(state, rest);
  for (const id of Array.from(state.seats.keys())) if (!seats[id]) state.seats.delete(id);
  for (const [id, seat] of Object.entries(seats)) {
    const present = state.seats.get(id);
    if (present) mirrorFields(present, seat);
    else state.seats.set(id, mirrorFields(new SeatState(), seat));
  }
}
