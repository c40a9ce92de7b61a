import type { ActionName } from "../../common/protocol/actions.ts";
import type { NoticeView } from "../../common/protocol/view.ts";
import type { NoticeKind } from "../../common/protocol/vocabulary.ts";
import { idsInPlay } from "../rules/match.ts";
import { liveMatch, seated, seatIn, type Party } from "./party.ts";

type Deed = { kind: NoticeKind } & Partial<Pick<NoticeView, "subject" | "count" | "total">>;

const nameOf = (party: Party, seatId: string): string => seatIn(party, seatId)?.name ?? "";

function skipped(party: Party): Deed {
  const stage = party.match?.stage;
  if (stage?.phase === "clues") return { kind: "ended-turn", subject: nameOf(party, stage.speakerId) };
  if (stage?.phase === "guess") return { kind: "skipped-guess", subject: nameOf(party, stage.guesserId) };
  return { kind: stage?.phase === "deal" ? "skipped-deal" : "skipped-reveal" };
}

/** The host also plays, so whatever they do to a match is told to everyone. */
const DEEDS: Partial<Record<ActionName, (before: Party, after: Party) => Deed | null>> = {
  configure(before, after) {
    const laps = liveMatch(after)?.settings.laps;
    return laps === liveMatch(before)?.settings.laps ? null : { kind: "set-laps", count: laps ?? 0 };
  },
  dealAgain: () => ({ kind: "dealt-again" }),
  skip: skipped,
  openVote: () => ({ kind: "opened-vote" }),
  reveal: ({ match }) =>
    match?.stage.phase === "vote"
      ? { kind: "closed-vote", count: match.stage.ballots.length, total: idsInPlay(match).length }
      : null,
  acceptGuess: (party) => ({ kind: "accepted-guess", subject: nameOf(party, party.match?.guess?.seatId ?? "") }),
  pause: (before, { clock }) =>
    before.clock.paused === clock.paused ? null : { kind: clock.paused ? "paused" : "resumed" },
  abandon: () => ({ kind: "abandoned" }),
  remove: (before, after) => ({
    kind: "removed",
    subject: seated(before).find(({ id }) => !seatIn(after, id))?.name ?? "",
  }),
  takeHost: () => ({ kind: "took-host" }),
  guard: (before, { guards }) =>
    before.guards.locked === guards.locked ? null : { kind: guards.locked ? "locked" : "unlocked" },
  freeEmptySeats: () => ({ kind: "freed-seats" }),
  answerRequest(before, after) {
    const given = seated(after).find((seat) => seat.tokenHash !== seatIn(before, seat.id)?.tokenHash);
    return given ? { kind: "gave-seat-back", subject: given.name } : null;
  },
  leave: () => ({ kind: "left" }),
  makeHost: (_, after) => ({ kind: "new-host", subject: nameOf(after, after.hostId) }),
};

export function announce(action: ActionName, actorId: string, before: Party, after: Party, now: number): Party {
  const deed = DEEDS[action]?.(before, after);
  if (!deed) return after;
  const actor = nameOf(before, actorId);
  return {
    ...after,
    notice: { serial: before.notice.serial + 1, at: now, actor, subject: "", count: 0, total: 0, ...deed },
  };
}
