import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { isSlow } from "../drawing/frame-rate.ts";
import { isCalm } from "../drawing/motion.ts";
import { colourOf } from "../drawing/paint.ts";
import { play } from "../sound/cues.ts";
import type { Point } from "./layout.ts";
import type { Pointing } from "./suspicion.ts";

/** A curve from a finger to a pin, drawn toward `via`. */
export interface Route {
  from: Point;
  via: Point;
  to: Point;
  isMinor: boolean;
}

export const SHOOT_MS = 250;
const TWANG = { reach: 30, fadeMs: 240, beatMs: 24, lastsMs: 1100 };
const [INK, RED] = [colourOf(PALETTE.ink), colourOf("#F0392F")];

/** The point a share of the way along, pushed aside by `swing` at the middle. */
function along({ from, via, to }: Route, share: number, swing: number): Point {
  const curve = (axis: "x" | "y"): number =>
    (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * via[axis] + share ** 2 * to[axis];
  const aside = (swing * Math.sin(share * Math.PI)) / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
  return { x: curve("x") - (to.y - from.y) * aside, y: curve("y") + (to.x - from.x) * aside };
}

/** The red string. A new one shoots out and twangs. */
export class Strings {
  private readonly graphics: Phaser.GameObjects.Graphics;
  private strung: (Pointing & { at: number })[] = [];

  constructor(scene: Phaser.Scene, depth: number) {
    this.graphics = scene.add.graphics().setDepth(depth);
  }

  /** Those that are there when a page loads hang still. */
  show(all: Pointing[], isLive: boolean): void {
    const { now } = this.graphics.scene.time;
    const known = ({ fromId, toId }: Pointing): number | undefined =>
      this.strung.find((old) => old.fromId === fromId && old.toId === toId)?.at;
    if (isLive && all.some((pointing) => known(pointing) === undefined)) play("twang", all.length / 20);
    this.strung = all.map((pointing) => ({
      ...pointing,
      at: known(pointing) ?? (isLive && !isCalm() ? now : -Infinity),
    }));
  }

  /** Each frame, since both ends may be moving. */
  draw(routeOf: (pointing: Pointing) => Route | null): void {
    const { now } = this.graphics.clear().scene.time;
    const routes = this.strung.map((string) => ({ route: routeOf(string), age: Math.max(0, now - string.at) }));
    for (const isMinor of [true, false])
      for (const { route, age } of routes) if (route?.isMinor === isMinor) this.string(route, age);
  }

  private string(route: Route, age: number): void {
    const { graphics } = this;
    const reach = Math.min(1, age / SHOOT_MS);
    const taut = age - SHOOT_MS;
    const isTwanging = taut > 0 && taut < TWANG.lastsMs;
    const swing = isTwanging ? TWANG.reach * Math.exp(-taut / TWANG.fadeMs) * Math.sin(taut / TWANG.beatMs) : 0;
    const pieces = isSlow() ? 6 : 12;
    const points = Array.from({ length: pieces + 1 }, (_, piece) => along(route, (reach * piece) / pieces, swing));
    const width = route.isMinor ? 3.5 : 7;
    for (const [thickness, colour] of [
      [width + (route.isMinor ? 3 : 5), INK],
      [width, RED],
    ] as const) {
      graphics.lineStyle(thickness, colour).beginPath();
      for (const { x, y } of points) graphics.lineTo(x, y);
      graphics.strokePath();
    }
    // Near both ends of a long string, whose middle may be behind a photo.
    const isLong = Math.hypot(route.to.x - route.from.x, route.to.y - route.from.y) > 460;
    for (const share of reach < 1 ? [reach] : isLong ? [0.2, 0.84] : [0.55])
      this.arrow(along(route, share - 0.02, swing), along(route, share, swing), route.isMinor ? 11 : 17);
  }

  private arrow(behind: Point, at: Point, size: number): void {
    const heading = Math.atan2(at.y - behind.y, at.x - behind.x);
    this.graphics.fillStyle(RED).lineStyle(3, INK).beginPath();
    for (const turn of [0, 2.4, -2.4])
      this.graphics.lineTo(at.x + size * Math.cos(heading + turn), at.y + size * Math.sin(heading + turn));
    this.graphics.closePath().fillPath().strokePath();
  }
}
