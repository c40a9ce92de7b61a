import type { Reason } from "../../../common/protocol/actions.ts";
import { quotes } from "../../../common/protocol/reasons.ts";
import type { ActionRefusal } from "../../../common/protocol/refusals.ts";
import type { Secret, SeatView } from "../../../common/protocol/view.ts";
import { idsInPlay, withEvent, type Match } from "../match.ts";
import { done, type At, type Next, type Phase, type PhaseView } from "./phase.ts";

/** With nobody to talk, it lasts only while the computer players point. */
const BOTS_ALONE_MS = 10_000;

function peopleInPlay({ players }: Match): string[] {
  return players.filter((player) => player.inPlay && !player.bot).map((player) => player.id);
}

function unready(match: At<"talk">): string[] {
  return peopleInPlay(match).filter((id) => !match.stage.ready.includes(id));
}

function withPointingKept(match: At<"talk">): Match {
  return { ...match, pointed: match.stage.pointing };
}

function close(match: At<"talk">): Next {
  return done(withPointingKept(match));
}

function doneIfMostAreReady(match: At<"talk">): Next {
  const people = peopleInPlay(match).length;
  return people === 0 || unready(match).length * 2 < people ? close(match) : match;
}

function whyNotTalking(match: Match, seatId: string): ActionRefusal | null {
  return idsInPlay(match).includes(seatId) ? null : "not-in-play";
}

/** A reason that quotes a clue must name one that the suspect typed, and any other must name none. */
function canBeGiven({ code, clue }: Reason, suspectId: string, { clues }: Match): boolean {
  if (!quotes(code)) return suspectId !== "" && clue === undefined;
  const quoted = clues[clue ?? -1];
  return quoted?.kind === "text" && quoted.seatId === suspectId;
}

/** The table argues, and points. Pointing is public, and never counts. */
export const talk: Phase<At<"talk">> = {
  open: (match) => (match.settings.talkSeconds > 0 ? withEvent(match, { kind: "talk" }) : done(match)),
  awaits: unready,
  moves: {
    point: {
      whyNot: whyNotTalking,
      play(match, { seatId }, { seatId: suspectId, reason }) {
        if (suspectId === seatId) return "self-vote";
        if (suspectId !== "" && !idsInPlay(match).includes(suspectId)) return "not-a-candidate";
        if (reason && !canBeGiven(reason, suspectId, match)) return "bad-reason";
        const { [seatId]: _former, ...others } = match.stage.reasons ?? {};
        const reasons = reason ? { ...others, [seatId]: reason } : others;
        const pointing = { ...match.stage.pointing, [seatId]: suspectId };
        return { ...match, stage: { ...match.stage, pointing, reasons } };
      },
    },
    ready: {
      whyNot: whyNotTalking,
      play(match, { seatId, sharing = [seatId] }) {
        const ready = idsInPlay(match).filter((id) => sharing.includes(id) || match.stage.ready.includes(id));
        return doneIfMostAreReady({ ...match, stage: { ...match.stage, ready } });
      },
    },
    skip: { play: (match) => close(withEvent(match, { kind: "skipped-talk" })) },
  },
  waitMs: (match) => (peopleInPlay(match).length > 0 ? match.settings.talkSeconds * 1000 : BOTS_ALONE_MS),
  timeUp: close,
  wrapUp: withPointingKept,
  onLeave(match, { seatId }) {
    const { pointing, ready } = match.stage;
    const still = Object.fromEntries(Object.entries(pointing).filter((pair) => !pair.includes(seatId)));
    return doneIfMostAreReady({
      ...match,
      stage: { ...match.stage, pointing: still, ready: ready.filter((id) => id !== seatId) },
    });
  },
  view: (): PhaseView => ({ phase: "talk" }),
  seatView: ({ stage }, seatId): Partial<SeatView> => ({
    ready: stage.ready.includes(seatId),
    pointsAt: stage.pointing[seatId] ?? "",
    ...(stage.pointing[seatId] && stage.reasons?.[seatId] && { reason: { clue: 0, ...stage.reasons[seatId] } }),
  }),
  secret: (match, seatId): Partial<Secret> => ({
    targets: whyNotTalking(match, seatId) ? [] : idsInPlay(match).filter((id) => id !== seatId),
  }),
};
