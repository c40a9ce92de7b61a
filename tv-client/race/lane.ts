import Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import type { Expression } from "../../common/art/expressions.ts";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked, star } from "../../common/art/shapes.ts";
import { scoreBefore } from "../../common/present/race.ts";
import type { Standing } from "../../common/protocol/read-view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { isCalm } from "../drawing/motion.ts";
import { colourOf, drawing } from "../drawing/paint.ts";
import { around, type Picture } from "../drawing/picture.ts";
import type { Point } from "../widgets/face.ts";
import { Runner, RUNNER_HEIGHT, type Stride } from "./runner.ts";

export interface LanePlan {
  seat: Standing;
  top: number;
  height: number;
  /** Where the bar begins, and where the runner stands before and after this case. */
  start: number;
  from: number;
  to: number;
  ledBefore: boolean;
  hasWon: boolean;
}

const TAG_WIDTH = 88;
const POOL = [{ d: ellipse(0, 0, 146, 24), fill: PALETTE.amber }];
const GLORY = [inked(star(14, 230, 170, -160), PALETTE.red), { d: star(14, 190, 140, -160), fill: PALETTE.glow }];
const STEP_MS = { running: 110, jogging: 280 };

export const runnerScale = (laneHeight: number): number => (laneHeight + 42) / RUNNER_HEIGHT;
/** How far a runner and their score reach ahead of their feet. */
export const reachOf = (laneHeight: number): number => 116 * runnerScale(laneHeight) + TAG_WIDTH;

function scoreTag(scene: Phaser.Scene, score: number, coat: string): Group {
  return group(scene, 0, 0, [
    drawing(scene, { left: -4, top: -33, width: TAG_WIDTH + 8, height: 66 }, [
      inked(`M0 0L18-25H${TAG_WIDTH}V25H18Z`, mix(coat, "#FFFFFF", 0.25), 4),
    ]),
    new Label(scene, 51, 0, String(score), { font: "headline", size: 48, width: 62, colour: PALETTE.ink }),
  ]);
}

/** One player's bar, runner and score. The bright end of the bar is what this case paid. */
export class Lane {
  readonly runner: Runner;
  private readonly plan: LanePlan;
  private readonly bar: Phaser.GameObjects.Graphics;
  private readonly pool: Picture;
  private readonly tag: Group;
  private readonly score: Slot;
  private drawnAt = -1;

  /** It adds itself to two layers, so that no runner hides a score. */
  constructor(scene: Phaser.Scene, plan: LanePlan, [ground, tags]: [Group, Group]) {
    const { seat, top, height } = plan;
    const scale = runnerScale(height);
    this.plan = plan;
    this.bar = scene.add.graphics();
    this.pool = plan.hasWon
      ? drawing(scene, { left: -240, top: -400, width: 480, height: 480 }, GLORY, scale)
      : drawing(scene, around(300, 56), POOL, scale);
    this.runner = new Runner(scene, seat, scale).setY(top + height - 6).setAlpha(seat.left ? 0.55 : 1);
    this.tag = group(scene, 0, Math.round(top + Math.max(22, height * 0.24)), []);
    this.score = new Slot(this.tag);
    ground.addAt([this.bar, this.pool.setY(this.runner.y)], 0).add(this.runner);
    tags.add(this.tag);
  }

  show(run: number, elapsed: number, leader: Point | undefined): void {
    const { seat, from, to, height, ledBefore, hasWon } = this.plan;
    const progress = Phaser.Math.Easing.Sine.InOut(run);
    const x = Math.round(from + (to - from) * progress);
    const [isOver, leads] = [run === 1, seat.rank === 1 && seat.score > 0];
    const isRunning = run > 0 && !isOver && to > from;
    const score = Math.round(scoreBefore(seat) + seat.gained * progress);
    this.score.show(score, () => scoreTag(this.tag.scene, score, CAST[seat.character].coat));
    this.tag.setX(x + Math.round(reachOf(height) - TAG_WIDTH + (hasWon ? 24 : 0)));
    this.pool.setX(x).setVisible(isOver && leads);

    const step = isCalm() ? 0 : Math.floor(elapsed / STEP_MS[isRunning ? "running" : "jogging"] + seat.rank / 2);
    const moving: Stride = step % 2 === 1 ? "pass" : "leap";
    const keepsGoing = isRunning || (isOver && seat.gained > 0 && !seat.left);
    this.runner.setX(x).pose(isOver && hasWon ? "cheer" : keepsGoing ? moving : "stand", isOver ? leads : ledBefore);
    this.runner.face
      .express(isRunning ? "glare" : isOver ? this.outlook(leads) : "look")
      .lookAt(isOver && !leads ? leader : isOver ? undefined : { x: 4000, y: this.runner.y });
    if (progress !== this.drawnAt) this.drawBar(x, isRunning);
    this.drawnAt = progress;
  }

  private outlook(leads: boolean): Expression {
    const { seat, ledBefore, hasWon } = this.plan;
    if (seat.left) return "doze";
    if (leads) return hasWon ? "happy" : "smug";
    if (ledBefore) return "wide";
    return seat.gained > 0 ? "glare" : "worried";
  }

  private drawBar(x: number, isRunning: boolean): void {
    const { seat, top, height, start, from } = this.plan;
    const { coat } = CAST[seat.character];
    const thickness = Math.round(Math.min(48, height * 0.32));
    const y = Math.round(top + height - thickness - 16);
    const fill = (colour: string, left: number, right: number, inset = 0): unknown =>
      this.bar.fillStyle(colourOf(colour)).fillRect(left, y + inset, Math.max(0, right - left), thickness - 2 * inset);
    this.bar.clear();
    if (seat.score === 0) return;
    // A winner crosses the line even if this case paid them nothing.
    const old = seat.gained === 0 ? x : scoreBefore(seat) > 0 ? Math.round(from) : start;
    if (x === Math.round(from) && old === start) return;
    fill(PALETTE.ink, start, x + 4, -4);
    fill(mix(coat, PALETTE.floor, 0.5), start, old);
    fill(coat, old + 4, x);
    this.bar.lineStyle(4, colourOf(PALETTE.ink));
    for (let at = old + 22; at < x - 24; at += 44)
      this.bar
        .beginPath()
        .moveTo(at, y + 6)
        .lineTo(at + 10, y + thickness / 2)
        .lineTo(at, y + thickness - 6)
        .strokePath();
    if (!isRunning) return;
    this.bar.fillStyle(colourOf(PALETTE.mist));
    for (const streak of [0, 1]) this.bar.fillRect(x - 150 + streak * 22, y - 20 - streak * 16, 70, 4);
  }
}
