import { lengthOf } from "../../../common/protocol/points.ts";
import type { Facts } from "./facts.ts";
import { about, type Maybe, type Occasion } from "./occasion.ts";
import { arrival, briefing, hurry } from "./small-talk.ts";

// He cannot read a drawing, but he can measure a line.

const TINY = 60;
const LONG = 2200;

function onLastLine({ view: { strokes } }: Facts): Maybe<Occasion> {
  const line = strokes.at(-2);
  if (!line?.points.length) return null;
  const length = lengthOf(line.points);
  const ideas = [length <= TINY && about("tiny-line", line.seatId), length >= LONG && about("long-line", line.seatId)];
  return { id: `line ${strokes.length}`, ideas, after: 500, within: 6000 };
}

export function inDrawing(facts: Facts): Maybe<Occasion>[] {
  const { view, duration } = facts;
  const { clues, lap, speakerId } = view;
  return [
    ...briefing(facts),
    onLastLine(facts),
    clues.length === 0 && { id: "first line", ideas: [about("first-line", speakerId)], after: 500, within: 3000 },
    lap > 1 && clues.at(-1)?.lap === 1 && { id: "lap", ideas: [about("second-lap")], after: 500, within: 3000 },
    arrival(facts),
    hurry("hurry-line", facts, Math.min(22_000, duration * 0.75 || Infinity)),
  ];
}
