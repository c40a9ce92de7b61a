import { waitAt, withEvent, type Match } from "../match.ts";
import { struck } from "../strikes.ts";
import { clueFrom, turnOf } from "../typed-clue.ts";
import type { At, Next, Phase, PhaseView } from "./phase.ts";
import { inTurns } from "./turns.ts";

const { nextTurn, endTurn } = inTurns((speakerId) => ({ phase: "clues", speakerId }));

function pass(match: At<"clues">, kind: "passed" | "ended-turn"): Next {
  const seatId = match.stage.speakerId;
  return endTurn(withEvent(match, { kind, seatId }), { kind: "pass", ...turnOf(match, seatId) });
}

/** Someone with no word would have nothing to go on. */
function writesAtOnce({ settings, players }: Match): boolean {
  return settings.cluesAtOnce && players.every(({ card }) => card.kind === "word");
}

/** Each player in play gives a clue in turn, for one lap or two. */
export const clues: Phase<At<"clues">> = {
  open: (match) =>
    writesAtOnce(match) ? waitAt(match, { phase: "writing", written: [], heldIds: [] }) : nextTurn(match),
  awaits: ({ stage }) => (stage.held ? [] : [stage.speakerId]),
  moves: {
    clue: {
      whyNot: ({ stage }, seatId) => (stage.speakerId === seatId && !stage.held ? null : "not-your-turn"),
      play(match, mover, { text = "" }) {
        const clue = clueFrom(match, mover, text);
        if (typeof clue === "string") return clue;
        return mover.isVetted && clue.kind === "text"
          ? waitAt(match, { ...match.stage, held: clue })
          : endTurn(match, clue);
      },
    },
    approve: {
      whyNot: ({ stage }) => (stage.held ? null : "no-such-clue"),
      play(match, _, fields) {
        const { held } = match.stage;
        return held ? endTurn(match, fields.struck?.includes(held.seatId) ? struck(held) : held) : "no-such-clue";
      },
    },
    skip: { play: (match) => pass(match, "ended-turn") },
  },
  waitMs: ({ settings, stage }) => (stage.held ? 0 : settings.turnSeconds * 1000),
  handsOver: true,
  timeUp: (match) => pass(match, "passed"),
  // A spoken turn that ran out may well have had its clue.
  isBeforeFirstClue: ({ clues: given, round, settings }) =>
    round === 1 && given.every(({ kind }) => kind === "pass" && settings.clues === "typed"),
  onLeave: (match, { seatId }) => (match.stage.speakerId === seatId ? pass(match, "passed") : match),
  held: ({ stage }) => (stage.held ? [stage.held] : []),
  view: ({ stage }): PhaseView => ({ phase: "clues", speakerId: stage.speakerId }),
};
