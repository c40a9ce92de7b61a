import { text } from "../../common/locales/text.ts";
import { nextSpeakerId, presentClue, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { costumeOf, isGhost, outPart, type Part } from "./part.ts";

function tagOf(view: PartyView, seat: NamedSeat): Part["tag"] {
  // With no clue to show, the card below them says who has voted. A ghost's place there is taken by their role.
  if (seat.voted && (view.settings.clues === "typed" || !seat.inPlay)) return { word: text.voted, look: "amber" };
  if (!seat.connected && (seat.inPlay || seat.awaited)) return { word: text.away, look: "ink" };
  if (isGhost(view, seat) && seat.awaited) return { word: text.twistShow.stillVotes, look: "ink" };
  const isKnown =
    seat.power === "judge" ||
    (seat.power === "mime" && seat.inPlay && view.phase !== "vote" && view.phase !== "fingers");
  return isKnown && seat.power ? { word: text.powers[seat.power].name, look: "ink" } : undefined;
}

function duringClues(view: PartyView, seat: NamedSeat): Part {
  const watches = view.speakerId;
  if (seat.id === watches) return { light: "lit", mood: seat.power === "mime" ? "miming" : "talking" };
  if (seat.id === nextSpeakerId(view)) return { watches, expression: "worried" };
  if (view.seats[watches]?.power === "mime") return { watches, expression: "wide" };
  // Whoever has had their turn can afford to be suspicious.
  return { watches, expression: presentClue(view, seat.id) ? "glance" : "look" };
}

function duringVote(view: PartyView, seat: NamedSeat): Part {
  const { candidates, lineup } = view;
  if (view.revote && candidates.includes(seat.id)) {
    const rival = candidates[(candidates.indexOf(seat.id) + 1) % candidates.length];
    return { light: "lit", mood: "nervous", watches: rival };
  }
  const light = view.revote ? "dim" : "plain";
  const late = lineup.filter((id) => view.seats[id]?.awaited);
  // Nobody looks at whom they chose: the ballots are secret.
  if (late.length === 1 && view.ballotsCast > 1)
    return seat.awaited ? { light, mood: "nervous" } : { light, expression: "glare", watches: late[0] };
  return { light, expression: seat.voted ? "smug" : "glance" };
}

function inPlayPart(view: PartyView, seat: NamedSeat): Part {
  if (!seat.connected) return { light: "dim", mood: "asleep" };
  if (view.phase === "deal" || view.phase === "writing")
    return seat.ready ? { expression: "glance" } : { mood: "reading" };
  if (view.phase === "clues" || view.phase === "turning") return duringClues(view, seat);
  return view.phase === "vote" || view.phase === "fingers" ? duringVote(view, seat) : {};
}

/** Through the deal, the clues and the vote. */
export function roundPart(view: PartyView, seat: NamedSeat): Part {
  const part = seat.inPlay ? inPlayPart(view, seat) : { ...outPart(view, seat), watches: view.speakerId };
  return { ...part, costume: costumeOf(view, seat), tag: tagOf(view, seat) };
}
