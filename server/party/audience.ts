import type { Outcome } from "../../common/protocol/refusals.ts";
import type { AudienceView, PartyView, SeatView } from "../../common/protocol/view.ts";
import type { Reaction } from "../../common/protocol/vocabulary.ts";
import type { Party } from "./party.ts";
import { questionsView } from "./view/word-views.ts";

/** Kept beside the party and never saved, so that two hundred onlookers cost the players nothing. */
export interface Audience {
  /** New whenever the server has forgotten the suspects, as after a restart. */
  id: string;
  size: number;
  /** Which vote the suspects were named in. */
  vote: string;
  /** By the onlooker's token hash. */
  suspects: ReadonlyMap<string, string>;
  reactions: Record<Reaction, number>;
  /** Those of them that players sent. */
  bySeat: ReadonlyMap<string, Pick<SeatView, "reaction" | "reactions">>;
}

export const NO_AUDIENCE: Audience = {
  id: "",
  size: 0,
  vote: "",
  suspects: new Map(),
  reactions: { laugh: 0, gasp: 0, doubt: 0, applause: 0 },
  bySeat: new Map(),
};

/** Names the vote that is open, or else the last that closed. */
function presentVote({ match, matchNumber }: Party): string {
  return `${matchNumber}/${(match?.votes.length ?? 0) + Number(match?.stage.phase === "vote")}`;
}

function suspectsIn(audience: Audience, party: Party): ReadonlyMap<string, string> {
  return audience.vote === presentVote(party) ? audience.suspects : new Map();
}

/** As at the table, ballots for someone who leaves are cleared, unless the vote had closed. */
function counts({ match }: Party, suspectId: string): boolean {
  const vote = match?.stage.phase === "vote" ? match.stage : match?.votes.at(-1);
  return vote?.candidates.includes(suspectId) ?? false;
}

export function nameSuspect(audience: Audience, party: Party, onlooker: string, suspectId: string): Outcome<Audience> {
  const stage = party.match?.stage;
  if (stage?.phase !== "vote") return "wrong-phase";
  if (!stage.candidates.includes(suspectId)) return "not-a-candidate";
  return {
    ...audience,
    vote: presentVote(party),
    suspects: new Map(suspectsIn(audience, party)).set(onlooker, suspectId),
  };
}

/** From an onlooker, or from the player in this seat. */
export function react(audience: Audience, party: Party, reaction: Reaction, seatId?: string): Outcome<Audience> {
  if (!party.guards.reactions) return "reactions-off";
  const counted = { ...audience, reactions: { ...audience.reactions, [reaction]: audience.reactions[reaction] + 1 } };
  if (!seatId) return counted;
  const reactions = (audience.bySeat.get(seatId)?.reactions ?? 0) + 1;
  return { ...counted, bySeat: new Map(audience.bySeat).set(seatId, { reaction, reactions }) };
}

export function audienceView(
  audience: Audience,
  party: Party,
  match: Pick<PartyView, "accusedId" | "tied" | "lineup" | "question" | "twin">,
): AudienceView {
  const named = [...suspectsIn(audience, party).values()].filter((id) => counts(party, id));
  // Not sooner, or the players could follow the crowd.
  const isTold = match.accusedId !== "" || match.tied.length > 0;
  const poll = (isTold ? match.lineup : [])
    .map((suspectId) => ({ suspectId, count: named.filter((id) => id === suspectId).length }))
    .filter(({ count }) => count > 0)
    .toSorted((a, b) => b.count - a.count);
  const questions = audience.size > 0 ? questionsView(party, match) : [];
  return { id: audience.id, size: audience.size, voted: named.length, poll, reactions: audience.reactions, questions };
}
