import { LIMITS } from "../../common/protocol/limits.ts";
import { between, distance, pointsOf, type Point } from "../../common/protocol/points.ts";
import { pick, type Chance } from "../rules/chance.ts";
import { draw, sum } from "./draw.ts";

// The lines that a computer player draws.

const { width, height } = LIMITS.sheet;
/** A picture's square of 100 is this many times larger on the sheet. */
const SCALE = 6.2;
const SPACING = 12;
const MARGIN = 15;
/** A point this near to a line has been drawn. */
const INKED = 30;
/** Of one line, in points. A whole outline would give the word away. */
const FEWEST = 22;
const MOST = 45;

const anyBetween = (least: number, most: number, chance: Chance): number =>
  least + ((most - least) * chance(1001)) / 1000;

function evenlySpaced([first, ...corners]: Point[]): Point[] {
  if (!first) return [];
  const points = [first];
  let pen = first;
  for (const corner of corners) {
    for (let left = distance(pen, corner); left >= SPACING; left -= SPACING) {
      pen = between(pen, corner, SPACING / left);
      points.push(pen);
    }
  }
  return points;
}

/** As an unsteady hand would draw it, and inside the sheet. */
function byHand(points: Point[], chance: Chance): number[] {
  const wobble = (size: number): ((value: number, at: number) => number) => {
    const [slow, quick] = [anyBetween(0, 7, chance), anyBetween(0, 7, chance)];
    return (value, at) => {
      const off = 8 * Math.sin(slow + at / 7) + 3 * Math.sin(quick + at / 2.2);
      return Math.round(Math.min(size - MARGIN, Math.max(MARGIN, value + off)));
    };
  };
  const [across, down] = [wobble(width), wobble(height)];
  return points.flatMap(({ x, y }, at) => [across(x, at), down(y, at)]);
}

function anyRunOf(line: Point[], chance: Chance): Point[] {
  const length = Math.min(line.length, FEWEST + chance(MOST - FEWEST + 1));
  const from = chance(line.length - length + 1);
  return line.slice(from, from + length);
}

/** A stretch of the picture, and of several tries the one that adds most to the sheet. */
export function tracing(outline: string, drawn: number[][], chance: Chance): number[] {
  const onSheet = ({ x, y }: Point): Point => ({ x: width / 2 + (x - 50) * SCALE, y: height / 2 + (y - 50) * SCALE });
  const lines = outline.split("|").map((line) => evenlySpaced(pointsOf(line.split(" ").map(Number)).map(onSheet)));
  const ink = drawn.flatMap((line) => evenlySpaced(pointsOf(line)).slice(0, MOST * 4));
  const freshIn = (run: Point[]): number => sum(run.map((point) => +!ink.some((dot) => distance(dot, point) < INKED)));
  const tries = Array.from({ length: 6 }, () =>
    anyRunOf(
      draw(lines, ({ length }) => length ** 2, chance),
      chance,
    ),
  );
  const best = tries.map((run) => ({ run, fresh: freshIn(run) })).reduce((a, b) => (b.fresh > a.fresh ? b : a));
  return byHand(best.run, chance);
}

/** How sharply the pencil turns at each point, from 0 to 1 along the line: an arc, a loop, a wave, a hook. */
const BENDS: ((along: number) => number)[] = [
  () => 0.07,
  () => 0.24,
  (along) => 0.3 * Math.cos(along * 14),
  (along) => 0.45 * along ** 2,
];

function curveFrom({ x, y }: Point, direction: number, chance: Chance): Point[] {
  const [bend, side, length] = [pick(BENDS, chance), pick([-1, 1], chance), FEWEST + chance(12)];
  let heading = direction;
  return Array.from({ length }, (_, at): Point => {
    const point = { x, y };
    heading += side * bend(at / length);
    [x, y] = [x + SPACING * Math.cos(heading), y + SPACING * Math.sin(heading)];
    return point;
  });
}

/** Someone else's line again: beside it, or mirrored, since most things are the same on both sides. */
function echoOf(line: Point[], chance: Chance): Point[] {
  const [isMirrored, aside] = [chance(2) === 0, anyBetween(20, 40, chance)];
  return anyRunOf(line, chance).map(({ x, y }) => (isMirrored ? { x: width - x, y } : { x: x + aside, y: y + aside }));
}

/** A line that could be part of anything. It echoes one that is there, or sets off from its end towards the middle. */
export function doodle(drawn: number[][], chance: Chance): number[] {
  const middle: Point = { x: anyBetween(0.35, 0.65, chance) * width, y: anyBetween(0.3, 0.7, chance) * height };
  const line = drawn.length > 0 ? evenlySpaced(pointsOf(pick(drawn, chance))) : [];
  if (line.length >= FEWEST && chance(2) === 0) return byHand(echoOf(line, chance), chance);
  const start = line.at(-chance(2)) ?? middle;
  const inwards = Math.atan2(height / 2 - start.y, width / 2 - start.x);
  return byHand(curveFrom(start, inwards + anyBetween(-1, 1, chance), chance), chance);
}
