import { seatsOf } from "../../common/protocol/read-view.ts";
import { mapFields } from "../../common/protocol/records.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Character, Reaction } from "../../common/protocol/vocabulary.ts";

export interface FreshReactions {
  players: { seatId: string; character: Character; reaction: Reaction }[];
  crowd: Record<Reaction, number>;
}

/** Who reacted between two views. The audience's totals count the players' too, so those are taken off. */
export function freshReactions(view: PartyView, before: PartyView): FreshReactions {
  const crowd = mapFields(
    view.audience.reactions,
    (kind) => view.audience.reactions[kind] - before.audience.reactions[kind],
  );
  const players = seatsOf(view, view.seatOrder).flatMap(({ id, character, reaction, reactions }) => {
    const sent = reactions - (before.seats[id]?.reactions ?? reactions);
    if (!reaction || sent <= 0) return [];
    crowd[reaction] = Math.max(0, crowd[reaction] - sent);
    return [{ seatId: id, character, reaction }];
  });
  return { players, crowd };
}
