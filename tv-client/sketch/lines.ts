import { lengthOf, pointsOf } from "../../common/protocol/points.ts";
import { TRACE_MS } from "../../common/protocol/read-view.ts";
import type { PartyView, StrokeView } from "../../common/protocol/view.ts";

// Which lines show, how much of them, and when. Nothing here draws.

/** Less than the gap between a phone's batches, so that the line never falls behind the finger. */
export const GLIDE_MS = 25;
export const PICK_MS = 1500;
/** After everyone has been picked out, the drawing is left alone for this many beats. */
const RESTS = 2;

const isDrawn = ({ points }: StrokeView): boolean => points.length > 0;

export function presentLine({ phase, strokes, clues }: PartyView): StrokeView | undefined {
  return phase === "clues" ? strokes[clues.length] : undefined;
}

export function finishedLines({ strokes, clues }: PartyView): StrokeView[] {
  return strokes.slice(0, clues.length).filter(isDrawn);
}

/** How the present line's shown length catches up with what has arrived. */
export interface Trace {
  /** Differs for each turn, and each time that its line is started again. */
  attempt: string;
  from: number;
  to: number;
  at: number;
  ms: number;
}

/** From 0 to 1. */
export function tracedShare(trace: Trace, now: number): number {
  const { from, to, at, ms } = trace;
  if (now >= at + ms || to === 0) return 1;
  return (from + ((to - from) * Math.max(0, now - at)) / ms) / to;
}

/** Takes in a view. Unless it `glides`, all that has arrived shows at once. */
export function traceOf(old: Trace | null, view: PartyView, now: number, glides: boolean): Trace {
  const { points = [], restarts = 0, seatId = "" } = presentLine(view) ?? {};
  const [attempt, to] = [`${view.clues.length} ${restarts}`, lengthOf(points)];
  if (old?.attempt === attempt && old.to === to) return old;
  const from = old?.attempt === attempt ? Math.min(to, old.to * tracedShare(old, now)) : 0;
  const ms = !glides ? 0 : view.seats[seatId]?.bot ? TRACE_MS : GLIDE_MS;
  // A frame ahead, so that the frame which learns of a point already shows some of the way to it.
  return { attempt, from, to, at: now - 15, ms };
}

/** Whose lines are picked out `ms` after it began, or "". In a revote, only the tied players' are. */
export function pickedId(view: PartyView, ms: number): string {
  const lines = finishedLines(view);
  const ids = view.revote ? view.candidates : view.lineup;
  const owners = ids.filter((id) => lines.some(({ seatId }) => seatId === id));
  return owners[(Math.floor(ms / PICK_MS) % (owners.length + RESTS)) - RESTS] ?? "";
}

export type Mark = "drawn" | "drawing" | "none" | "to-come";

/** What has become of each of a player's turns in this round. */
export function marksOf(view: PartyView, seatId: string): Mark[] {
  return Array.from({ length: view.settings.laps }, (_, index): Mark => {
    const [lap, { round }] = [index + 1, view];
    const turn = view.clues.find((clue) => clue.seatId === seatId && clue.round === round && clue.lap === lap);
    if (turn) return turn.passed || turn.struck ? "none" : "drawn";
    return seatId === view.speakerId && lap === view.lap ? "drawing" : "to-come";
  });
}

export function penOf(points: readonly number[]): { x: number; y: number } | undefined {
  return pointsOf(points.slice(-2))[0];
}

const REPLAY = { opening: 1300, eachLine: 900, whole: 5000, freePlay: 24_000 };
/** The impostor's line is drawn as fast as any, and then lingered over. */
const BEATS = { tracing: 0.75, line: 1, oddLine: 2 };

/** How far the result's replay has come: `done` lines are whole, and `share` of the next. It is over once all are done. */
export function replayAt(view: PartyView, ms: number): { done: number; share: number } {
  const beats = finishedLines(view).map(({ seatId }) =>
    view.seats[seatId]?.side === "odd" ? BEATS.oddLine : BEATS.line,
  );
  const room = Math.max(1, (view.duration || REPLAY.freePlay) - REPLAY.whole - REPLAY.opening);
  let left = (ms - REPLAY.opening) / Math.min(REPLAY.eachLine, room / beats.reduce((sum, each) => sum + each, 0));
  for (const [done, length] of beats.entries()) {
    if (left < length) return { done, share: Math.max(0, Math.min(1, left / BEATS.tracing)) };
    left -= length;
  }
  return { done: beats.length, share: 0 };
}
