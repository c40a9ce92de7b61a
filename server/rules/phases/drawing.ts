import type { ActionRefusal } from "../../../common/protocol/refusals.ts";
import { extended, strokesOf } from "../lines.ts";
import { withEvent, type Match } from "../match.ts";
import type { Clue } from "../stages.ts";
import { strike, struck } from "../strikes.ts";
import { turnOf } from "../typed-clue.ts";
import type { At, Next, Phase, PhaseView } from "./phase.ts";
import { inTurns } from "./turns.ts";

const { nextTurn, endTurn } = inTurns((speakerId) => ({ phase: "drawing", speakerId, points: [], restarts: 0 }));

function lineSoFar(match: At<"drawing">): Clue {
  const { speakerId, points } = match.stage;
  const turn = turnOf(match, speakerId);
  return points.length > 0 ? { kind: "stroke", points, ...turn } : { kind: "pass", ...turn };
}

/** However a turn ends, what has been drawn stays. */
function penDown(match: At<"drawing">): Next {
  const line = lineSoFar(match);
  return endTurn(line.kind === "pass" ? withEvent(match, { kind: "passed", seatId: line.seatId }) : match, line);
}

function whyNotDrawing({ stage }: At<"drawing">, seatId: string): ActionRefusal | null {
  return stage.speakerId === seatId ? null : "not-your-turn";
}

/** Each player in turn adds one line to the sheet. Screens know it as the phase `clues`. */
export const drawing: Phase<At<"drawing">> = {
  open: (match) => nextTurn(match),
  awaits: ({ stage }) => [stage.speakerId],
  moves: {
    draw: {
      whyNot: whyNotDrawing,
      play(match, _, { points: more, restart = false }) {
        const { stage } = match;
        const points = extended(restart ? [] : stage.points, more);
        if (typeof points === "string") return points;
        return { ...match, stage: { ...stage, points, restarts: stage.restarts + Number(restart) } };
      },
    },
    clue: { whyNot: whyNotDrawing, play: penDown },
    skip: {
      play: (match) =>
        endTurn(withEvent(match, { kind: "ended-turn", seatId: match.stage.speakerId }), lineSoFar(match)),
    },
    // Everyone watches a line as it is drawn, so the host need not wait for its end.
    strike: {
      whyNot: (match, seatId) => (match.stage.points.length > 0 ? null : (strike.whyNot?.(match, seatId) ?? null)),
      play(match, mover, fields) {
        const line = lineSoFar(match);
        const isThisTurn = line.seatId === fields.seatId && line.lap === fields.lap && line.round === fields.round;
        if (!isThisTurn) return strike.play(match, mover, fields);
        return endTurn(withEvent(match, { kind: "struck", seatId: line.seatId }), struck(line));
      },
    },
  },
  waitMs: ({ settings }) => settings.turnSeconds * 1000,
  handsOver: true,
  timeUp: penDown,
  wrapUp: (match): Match =>
    match.stage.points.length > 0 ? { ...match, clues: [...match.clues, lineSoFar(match)] } : match,
  isBeforeFirstClue: ({ stage, clues }) =>
    stage.points.length === 0 && stage.restarts === 0 && clues.every(({ kind }) => kind === "pass"),
  onLeave: (match, { seatId }) => (match.stage.speakerId === seatId ? penDown(match) : match),
  view({ stage: { speakerId, points, restarts }, clues, lap }): PhaseView {
    return { phase: "clues", speakerId, strokes: [...strokesOf(clues), { seatId: speakerId, lap, points, restarts }] };
  },
};
