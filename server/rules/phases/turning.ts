import { waitAt, withEvent, type Match } from "../match.ts";
import type { Clue } from "../stages.ts";
import { struck } from "../strikes.ts";
import { done, type At, type Next, type Phase, type PhaseView } from "./phase.ts";

const EACH_MS = 1500;

/** Turns the first of these clues over, unless the host has some to read first. With none left the lap is done. */
export function turnNext(match: Match, faceDown: Clue[], heldIds: string[] = []): Next {
  if (heldIds.length > 0) return waitAt(match, { phase: "turning", faceDown, heldIds });
  const [next, ...rest] = faceDown;
  if (next) return waitAt({ ...match, clues: [...match.clues, next] }, { phase: "turning", faceDown: rest, heldIds });
  if (match.lap >= match.settings.laps) return done(match);
  return waitAt({ ...match, lap: match.lap + 1 }, { phase: "writing", written: [], heldIds });
}

function without({ stage }: At<"turning">, seatIds: string[]): Clue[] {
  const struckIds = stage.heldIds.filter((id) => seatIds.includes(id));
  return stage.faceDown.map((clue) => (struckIds.includes(clue.seatId) ? struck(clue) : clue));
}

/** Clues that were written at once turn over one by one. */
export const turning: Phase<At<"turning">> = {
  moves: {
    approve: {
      whyNot: ({ stage }) => (stage.heldIds.length > 0 ? null : "no-such-clue"),
      play: (match, _, fields) => turnNext(match, without(match, fields.struck ?? [])),
    },
    // A skip shows no clue that the host has not approved.
    skip: {
      play(match) {
        const clues = [...match.clues, ...without(match, match.stage.heldIds)];
        return turnNext(withEvent({ ...match, clues }, { kind: "skipped-reveal" }), []);
      },
    },
  },
  waitMs: ({ stage }) => (stage.heldIds.length > 0 ? 0 : EACH_MS),
  timeUp: (match) => turnNext(match, match.stage.faceDown),
  held: ({ stage }) => stage.faceDown.filter(({ seatId }) => stage.heldIds.includes(seatId)),
  view: ({ stage, clues }): PhaseView => ({
    phase: "turning",
    speakerId: stage.heldIds.length > 0 ? "" : (clues.at(-1)?.seatId ?? ""),
  }),
};
