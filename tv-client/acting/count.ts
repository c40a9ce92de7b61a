import { pilesOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { BallotView, PartyView } from "../../common/protocol/view.ts";
import { ALL_OF_US } from "../../common/protocol/vocabulary.ts";
import { costumeOf, outPart, type Part } from "./part.ts";

/** In place of a seat's id: the deciding ballot, while it hangs in the air. */
export const DECIDER = "decider";

/** Whether the ballots offer "It's all of us". That follows from the settings, and says nothing about this match. */
export function offersAllOfUs({ game, settings, ballots }: PartyView): boolean {
  const isTicked = game === "impostor" && settings.voting === "secret" && settings.twists.includes("paranoia");
  return isTicked || ballots.some((ballot) => ballot.suspectId === ALL_OF_US);
}

/** Whom the spotlight has its eye on: the leaders, and a runner-up for as long as one ballot could matter. */
export function contenders(view: PartyView, landed: BallotView[]): string[] {
  if (view.settings.voting === "open") return view.tied;
  const piles = pilesOf(landed).filter((pile) => pile.suspectId !== ALL_OF_US);
  const most = piles[0]?.voterIds.length ?? 0;
  const toCome = view.ballotsCast - landed.length;
  const close = piles.filter(
    (pile, place) => pile.voterIds.length === most || (place === 1 && pile.voterIds.length + toCome >= most),
  );
  return view.lineup.filter((id) => close.some((pile) => pile.suspectId === id));
}

/** A voter points once their ballot has landed. Where voters are hidden no ballot has one, so nobody does. */
export function countPart(view: PartyView, seat: NamedSeat, landed: BallotView[], isHovering: boolean): Part {
  const points = landed.find((ballot) => ballot.voterId === seat.id)?.suspectId;
  const watches = isHovering ? DECIDER : (points ?? landed[landed.length - 1]?.suspectId);
  const acts = { costume: costumeOf(view, seat), points, watches };
  if (contenders(view, landed).includes(seat.id))
    return { ...acts, light: "lit", mood: "nervous", expression: isHovering ? "wide" : "worried" };
  if (!seat.inPlay) return { ...outPart(view, seat), ...acts, ...(points && { expression: "glare" }) };
  return { ...acts, light: "dim", mood: "still", expression: points && !isHovering ? "glare" : "look" };
}
