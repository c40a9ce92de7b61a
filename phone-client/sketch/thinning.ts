import { between, distance, type Point } from "../../common/protocol/points.ts";

// A finger reports far more points than a line can hold. Both measures grow as the ink is used, so that it lasts.

/** No two points are nearer. */
export const shortestStep = (used: number): number => 8 + 22 * used ** 2;
/** How far the finger may have been from the straight way between two points. */
const tolerance = (used: number): number => 3.5 + 8 * used ** 2;

function offTheWay(point: Point, from: Point, to: Point): number {
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const share = Math.min(1, Math.max(0, along / (distance(from, to) ** 2 || 1)));
  return distance(point, between(from, to, share));
}

/** The index of the point at which a trail that left `from` bends most, or -1 if it is as good as straight. */
export function bendIn(from: Point, trail: Point[], used: number): number {
  const to = trail[trail.length - 1] ?? from;
  const offsets = trail.map((point) => offTheWay(point, from, to));
  const most = Math.max(0, ...offsets);
  return most > tolerance(used) ? offsets.indexOf(most) : -1;
}
