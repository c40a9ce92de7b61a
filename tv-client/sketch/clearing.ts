import { between, distance, pointsOf, type Point } from "../../common/protocol/points.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { Size } from "../drawing/flow.ts";

// Where a tag can lie beside its line and hide the least. Everything is in the units of the sheet.

const STEP = 16;
/** From the middle of a line to a tag that touches it. */
const GAP = 15;
const MOST_SAMPLES = 120;
const ANCHORS = 8;
const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x !== 0 || y !== 0);

function thinned(points: Point[], most: number): Point[] {
  return points.filter((_, index) => index % Math.ceil(points.length / most) === 0);
}

/** Points all along a line, whose own may be far apart. */
export function samplesOf(line: readonly number[]): Point[] {
  const all = pointsOf(line).flatMap((point, index, points) => {
    const next = points[index + 1] ?? point;
    const count = Math.max(1, Math.ceil(distance(point, next) / STEP));
    return Array.from({ length: count }, (_, step) => between(point, next, step / count));
  });
  return thinned(all, MOST_SAMPLES);
}

/** The middle of a box that touches `own`, and keeps off it and then off `others`, as far as the sheet allows. */
export function clearingBeside(own: Point[], others: Point[], { width, height }: Size): Point {
  const [reachX, reachY] = [width / 2 + GAP, height / 2 + GAP];
  const within = (value: number, size: number, room: number): number =>
    Math.max(size / 2, Math.min(room - size / 2, value));
  const covered = (points: Point[], at: Point, spare: number): number =>
    points.filter(({ x, y }) => Math.abs(x - at.x) < reachX + spare && Math.abs(y - at.y) < reachY + spare).length;
  let best = { at: { x: 0, y: 0 }, cost: Infinity };
  for (const anchor of thinned(own, ANCHORS))
    for (const way of WAYS) {
      const at = {
        x: within(anchor.x + way.x * reachX, width, LIMITS.sheet.width),
        y: within(anchor.y + way.y * reachY, height, LIMITS.sheet.height),
      };
      // Beside another line it could be taken for that one's, and off a corner it is further from its own.
      const doubt = covered(others, at, 24) + Math.abs(way.x * way.y) / 2;
      const cost = 12 * covered(own, at, -4) + 3 * covered(others, at, -4) + doubt;
      if (cost < best.cost) best = { at, cost };
    }
  return best.at;
}
