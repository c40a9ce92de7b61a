import { between, distance, lengthOf, pointsOf, type Point } from "../protocol/points.ts";
import { line, type Shape } from "./shapes.ts";

// How a line of Sketch is painted, in the units of its sheet.

/** The colour's width, and the ink on each side of it, without which a pale coat would not show. */
export const PEN = { width: 13, edge: 3.2 };

/** The cosine of the sharpest turn that is rounded off: about 65°. */
const SHARPEST_CURVE = 0.42;
const NOWHERE: Point = { x: 0, y: 0 };

/** From a point to its next control point: nothing at an end or a corner, and short beside a short step, so no bulge. */
function handleAt(before: Point | undefined, point: Point, after: Point | undefined): Point {
  if (!before || !after) return NOWHERE;
  const [back, ahead] = [distance(before, point), distance(point, after)];
  const coming = { x: (point.x - before.x) / back, y: (point.y - before.y) / back };
  const going = { x: (after.x - point.x) / ahead, y: (after.y - point.y) / ahead };
  if (coming.x * going.x + coming.y * going.y < SHARPEST_CURVE) return NOWHERE;
  const way = between(coming, going, 0.5);
  const scale = Math.min(back, ahead) / 3 / distance(NOWHERE, way);
  return { x: way.x * scale, y: way.y * scale };
}

function written({ x, y }: Point, handle = NOWHERE, side = 1): string {
  return `${Math.round((x + side * handle.x) * 10) / 10} ${Math.round((y + side * handle.y) * 10) / 10}`;
}

/** Path data for a smooth curve through every point, which keeps sharp corners. With round caps, one point is a dot. */
export function linePath(numbers: readonly number[]): string {
  const points = pointsOf(numbers);
  const handles = points.map((point, index) => handleAt(points[index - 1], point, points[index + 1]));
  const steps = points.map((point, index) => {
    const before = points[index - 1];
    if (!before) return `M${written(point)}${points.length === 1 ? "h.1" : ""}`;
    return `C${written(before, handles[index - 1])} ${written(point, handles[index], -1)} ${written(point)}`;
  });
  return steps.join("");
}

/** To be painted with round caps and joins. */
export function lineShapes(numbers: readonly number[], colour: string, boldness = 1): Shape[] {
  const [d, width] = [linePath(numbers), PEN.width * boldness];
  return d ? [line(d, width + 2 * PEN.edge), line(d, width, colour)] : [];
}

/** The first `share` of a line's length, from 0 to 1, for tracing it. Its last point is where the pen is. */
export function lineUpTo(numbers: readonly number[], share: number): number[] {
  if (share >= 1) return numbers.slice();
  const traced: number[] = [];
  let left = Math.max(0, share) * lengthOf(numbers);
  let pen: Point | undefined;
  for (const point of pointsOf(numbers)) {
    const step = distance(pen ?? point, point);
    const reached = pen && step > left ? between(pen, point, left / step) : point;
    traced.push(reached.x, reached.y);
    if (step > left) break;
    left -= step;
    pen = point;
  }
  return traced;
}
