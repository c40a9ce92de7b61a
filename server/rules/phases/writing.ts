import type { SeatView } from "../../../common/protocol/view.ts";
import { idsInPlay, withEvent } from "../match.ts";
import type { Clue } from "../stages.ts";
import { clueFrom, turnOf } from "../typed-clue.ts";
import type { At, Next, Phase, PhaseView } from "./phase.ts";
import { turnNext } from "./turning.ts";

function clueOf({ stage }: At<"writing">, seatId: string): Clue | undefined {
  return stage.written.find((clue) => clue.seatId === seatId);
}

function unwritten(match: At<"writing">): string[] {
  return idsInPlay(match).filter((id) => !clueOf(match, id));
}

function close(match: At<"writing">): Next {
  const inPlay = idsInPlay(match);
  const faceDown = inPlay.map((id): Clue => clueOf(match, id) ?? { kind: "pass", ...turnOf(match, id) });
  return turnNext(
    match,
    faceDown,
    inPlay.filter((id) => match.stage.heldIds.includes(id)),
  );
}

function closeIfComplete(match: At<"writing">): Next {
  return unwritten(match).length === 0 ? close(match) : match;
}

/** Clues at once: everyone in play types, and nobody sees another's until the last is in. */
export const writing: Phase<At<"writing">> = {
  awaits: unwritten,
  moves: {
    clue: {
      whyNot: (match, seatId) => (unwritten(match).includes(seatId) ? null : "not-your-turn"),
      play(match, mover, { text = "" }) {
        const clue = clueFrom(match, mover, text);
        if (typeof clue === "string") return clue;
        const { written, heldIds } = match.stage;
        const held = mover.isVetted ? [...heldIds, mover.seatId] : heldIds;
        return closeIfComplete({ ...match, stage: { phase: "writing", written: [...written, clue], heldIds: held } });
      },
    },
    skip: { play: (match) => close(withEvent(match, { kind: "ended-writing" })) },
  },
  waitMs: ({ settings }) => settings.turnSeconds * 1000,
  handsOver: true,
  timeUp: close,
  isBeforeFirstClue: ({ clues }) => clues.length === 0,
  onLeave: closeIfComplete,
  view: (): PhaseView => ({ phase: "writing" }),
  seatView: (match, seatId): Partial<SeatView> => ({ ready: clueOf(match, seatId) !== undefined }),
};
