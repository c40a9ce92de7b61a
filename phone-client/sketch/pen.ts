import { distance, lengthOf, type Point } from "../../common/protocol/points.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { bendIn, shortestStep } from "./thinning.ts";

/** A touch that moves less is a tap, or a hand at rest. */
const SLOP = 10;
/** A line that is no longer was probably an accident, and gives way to a real one. */
const SPECK = 45;
/** How near its end a line can be picked up again. */
export const REACH = 75;
/** Keeps the whole width of the line on the sheet. */
const MARGIN = 10;

function onTheSheet({ x, y }: Point): Point {
  const within = (value: number, size: number): number => Math.min(size - MARGIN, Math.max(MARGIN, value));
  return { x: within(x, LIMITS.sheet.width), y: within(y, LIMITS.sheet.height) };
}

/** Makes one unbroken line out of whatever touches the sheet. Each touch is known by its pointer's id. */
export class Pen {
  /** It only grows, until `wipes` changes. */
  points: number[] = [];
  wipes = 0;
  /** The last touch began too far from the line's end to carry it on. */
  hasMissed = false;
  private holderId: number | undefined;
  /** Where each touch has been that does not hold the pen, and still might. */
  private readonly trails = new Map<number, Point[]>();
  /** Where the pen has been since the last point. */
  private loose: Point[] = [];
  /** The way round the edge, which is drawn only if the finger comes back. */
  private detour: Point[] = [];

  get isHeld(): boolean {
    return this.holderId !== undefined;
  }

  /** The share of the ink, from 0 to 1. */
  get used(): number {
    return this.points.length / 2 / LIMITS.linePoints;
  }

  get end(): Point | undefined {
    const [x, y] = this.points.slice(-2);
    return x === undefined || y === undefined ? undefined : { x, y };
  }

  /** Right up to the finger. */
  get shown(): number[] {
    const tip = this.loose[this.loose.length - 1];
    return tip ? [...this.points, tip.x, tip.y] : this.points.slice();
  }

  down(id: number, at: Point): void {
    // A mouse keeps its id, and its button may have been let go unseen.
    this.cancel(id);
    if (!this.isHeld || this.isSpeck) this.trails.set(id, [at]);
  }

  move(id: number, to: Point): void {
    if (id === this.holderId) return this.follow(to);
    const trail = this.trails.get(id);
    const start = trail?.[0];
    if (!trail || !start) return;
    trail.push(to);
    const travelled = distance(start, to);
    if (travelled < SLOP) return;
    if (!this.isHeld && distance(this.end ?? start, start) <= REACH) this.give(id, trail);
    else if (!this.isSpeck) this.refuse(id);
    else if (travelled > SPECK) {
      this.clear();
      this.give(id, trail);
    }
  }

  /** A tap on an empty sheet is a dot. Any other changes nothing. */
  up(id: number): void {
    const start = this.trails.get(id)?.[0];
    if (start && !this.end) this.add(onTheSheet(start));
    else if (start && this.end && distance(this.end, start) > REACH) this.refuse(id);
    this.cancel(id);
  }

  cancel(id: number): void {
    this.trails.delete(id);
    if (id !== this.holderId) return;
    this.catchUp(1);
    this.letGo();
    if (!this.isSpeck) this.trails.clear();
  }

  /** Forgets every touch, and keeps the line. */
  lift(): void {
    if (this.holderId !== undefined) this.cancel(this.holderId);
    this.trails.clear();
  }

  /** Puts a point where the finger is, so that on a straight stretch the other screens do not fall behind. */
  catchUp(least = shortestStep(this.used)): void {
    const tip = this.loose[this.loose.length - 1];
    if (tip && this.add(tip, least)) this.loose = [];
  }

  startAgain(points: number[] = []): void {
    this.clear();
    this.trails.clear();
    this.points = points.slice();
  }

  private get isSpeck(): boolean {
    return lengthOf(this.shown) <= SPECK;
  }

  private refuse(id: number): void {
    this.trails.delete(id);
    this.hasMissed = !this.isHeld;
  }

  private letGo(): void {
    this.holderId = undefined;
    this.loose = [];
    this.detour = [];
  }

  private clear(): void {
    this.letGo();
    this.points = [];
    this.wipes += 1;
    this.hasMissed = false;
  }

  private give(id: number, trail: Point[]): void {
    this.trails.delete(id);
    this.holderId = id;
    this.hasMissed = false;
    for (const point of trail) this.follow(point);
  }

  private follow(finger: Point): void {
    const point = onTheSheet(finger);
    const isOff = distance(point, finger) > MARGIN;
    if (isOff && this.detour.length > 0) return void this.detour.push(point);
    for (const next of [...this.detour, point]) this.reach(next);
    this.detour = isOff ? [point] : [];
  }

  private reach(point: Point): void {
    if (!this.end) return void this.add(point);
    // A finger at rest keeps reporting.
    if (distance(this.loose[this.loose.length - 1] ?? this.end, point) >= 1) this.loose.push(point);
    const index = bendIn(this.end, this.loose, this.used);
    const bend = this.loose[index];
    if (bend) this.add(bend);
    this.loose = this.used < 1 ? this.loose.slice(index + 1) : [];
  }

  private add(point: Point, least = shortestStep(this.used)): boolean {
    const fits = this.used < 1 && (!this.end || distance(this.end, point) >= least);
    if (fits) this.points.push(Math.round(point.x), Math.round(point.y));
    return fits;
  }
}
