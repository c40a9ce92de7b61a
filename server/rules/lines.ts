import { LIMITS } from "../../common/protocol/limits.ts";
import type { Outcome } from "../../common/protocol/refusals.ts";
import type { StrokeView } from "../../common/protocol/view.ts";
import type { Clue } from "./stages.ts";

// A line is its points in one list: x, y, x, y…

const { width, height } = LIMITS.sheet;

export function extended(line: number[], points: number[]): Outcome<number[]> {
  if (points.length % 2 === 1 || points.length > LIMITS.drawPoints * 2) return "bad-points";
  if (points.some((value, index) => value < 0 || value > (index % 2 === 0 ? width : height))) return "off-the-sheet";
  return line.length + points.length > LIMITS.linePoints * 2 ? "line-too-long" : [...line, ...points.map(Math.round)];
}

/** One for each of these turns. */
export function strokesOf(clues: Clue[]): StrokeView[] {
  return clues.map((clue) => ({
    seatId: clue.seatId,
    lap: clue.lap,
    points: clue.kind === "stroke" ? clue.points : [],
    restarts: 0,
  }));
}
