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

type Plain = Record<string, unknown>;

const isObject = (value: unknown): value is Plain => typeof value === "object" && value !== null;

/** For two values of one field, which have the same shape. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  for (const field in a) if (!isSame(a[field], b[field])) return false;
  return true;
}

function mirrorList(field: string, list: ArraySchema<unknown>, items: unknown[], shown: unknown): void {
  if (list.length > items.length) list.clear();
  const kept: unknown[] = list.length > 0 && Array.isArray(shown) ? shown : [];
  items.forEach((item, index) => {
    if (isSame(item, kept[index])) return;
    const present = list[index];
    const ItemSchema = ITEM_SCHEMAS[field];
    if (isObject(item) && present instanceof Schema) mirrorFields(present, item, kept[index]);
    else if (isObject(item) && ItemSchema) list.push(mirrorFields(new ItemSchema(), item));
    else if (present === undefined) list.push(item);
    else if (present !== item) list[index] = item;
  });
}

/** Writes in place and only what differs, so patches stay small and each view keeps the instances that it was granted. */
function mirrorFields<Target extends Schema>(target: Target, source: unknown, shown?: unknown): Target {
  if (!isObject(source)) return target;
  for (const field in source) {
    const value = source[field];
    const before = isObject(shown) ? shown[field] : undefined;
    if (field === "seats" || isSame(value, before)) continue;
    const present: unknown = isObject(value) && Reflect.get(target, field);
    if (present instanceof ArraySchema && Array.isArray(value)) mirrorList(field, present, value, before);
    else if (present instanceof Schema) mirrorFields(present, value, before);
    else Reflect.set(target, field, value);
  }
  return target;
}

function mirrorSeats(seats: PartyState["seats"], views: PartyView["seats"], shown?: PartyView["seats"]): void {
  for (const id of Array.from(seats.keys())) if (!views[id]) seats.delete(id);
  for (const id in views) {
    const present = seats.get(id);
    if (present) mirrorFields(present, views[id], shown?.[id]);
    else seats.set(id, mirrorFields(new SeatState(), views[id]));
  }
}

/** Comparing with the last view is far cheaper than reading the schema, through its getters and proxies. */
const lastShown = new WeakMap<PartyState, PartyView>();

/** The only code that writes the schema state. */
export function mirror(state: PartyState, view: PartyView): void {
  const shown = lastShown.get(state);
  // So that a write which fails halfway is followed by a full one.
  lastShown.delete(state);
  mirrorFields(state, view, shown);
  mirrorSeats(state.seats, view.seats, shown?.seats);
  lastShown.set(state, view);
}
