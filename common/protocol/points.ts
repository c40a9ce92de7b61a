// A line of Sketch is its points in one list, x, y, x, y…, and everything here is in the units of its sheet.

export interface Point {
  x: number;
  y: number;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Without any that repeats the one before it. */
export function pointsOf(numbers: readonly number[]): Point[] {
  const points: Point[] = [];
  for (let at = 0; at + 1 < numbers.length; at += 2) {
    const [x = 0, y = 0] = [numbers[at], numbers[at + 1]];
    if (x !== numbers[at - 2] || y !== numbers[at - 1]) points.push({ x, y });
  }
  return points;
}

export function lengthOf(numbers: readonly number[]): number {
  const points = pointsOf(numbers);
  return points.reduce((sum, point, index) => sum + distance(points[index - 1] ?? point, point), 0);
}
