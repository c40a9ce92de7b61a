import type Phaser from "phaser";
import { lineUpTo } from "../../common/art/line.ts";
import type { PartyView, StrokeView } from "../../common/protocol/view.ts";
import { Slot, type Group } from "../drawing/group.ts";
import { isCalm } from "../drawing/motion.ts";
import { play } from "../sound/cues.ts";
import { ballotTray } from "./ballot-tray.ts";
import { drawEasel } from "./furniture.ts";
import { onScreen, PAPER } from "./layout.ts";
import { finishedLines, penOf, replayAt } from "./lines.ts";
import { ownerTags } from "./owner-tags.ts";
import { pencil } from "./pencil.ts";
import { Scratch } from "./scratch.ts";
import { lineOf, Sheet, type Line } from "./sheet.ts";

const paper = PAPER.result;

/** The drawing again, line by line, each with its owner's name. The odd side's lines stay marked in red. */
export class SketchReplay {
  private readonly scene: Phaser.Scene;
  private readonly view: PartyView;
  private readonly lines: StrokeView[];
  private readonly sheet: Sheet;
  private readonly slots = { tag: new Slot(), pencil: new Slot(), tray: new Slot() };
  private readonly scratch = new Scratch();
  private pencil: Group | null = null;

  constructor(scene: Phaser.Scene, view: PartyView) {
    [this.scene, this.view, this.lines] = [scene, view, finishedLines(view)];
    drawEasel(scene, paper);
    this.sheet = new Sheet(scene, paper);
  }

  playTo(ms: number): void {
    const { scene, view, lines, slots } = this;
    const { done, share } = replayAt(view, ms);
    const present = share > 0 ? lines[done] : undefined;
    const growing = present && { ...this.lineOf(present), points: lineUpTo(present.points, isCalm() ? 1 : share) };
    this.sheet.show(lines.slice(0, done).map((line) => this.lineOf(line)));
    this.sheet.grow(growing);

    const isOver = done === lines.length;
    const tag = slots.tag.show([done, present !== undefined], () =>
      ownerTags(
        scene,
        paper,
        view,
        lines.filter((line) => (isOver ? this.isOdd(line) : line === present)),
        "name",
      ),
    );
    if (tag && present && share < 0.5) play(this.isOdd(present) ? "oddClue" : "clue", done / lines.length);
    slots.tray.show([present?.seatId], () => ballotTray(scene, paper, view, present?.seatId));

    const pen = share < 1 && !isCalm() ? growing && penOf(growing.points) : undefined;
    slots.pencil.show(pen && done, () => (this.pencil = pen && growing ? pencil(scene, growing.colour) : null));
    if (pen) this.pencil?.copyPosition(onScreen(paper, pen));
    this.scratch.follow(pen, ms);
  }

  private isOdd({ seatId }: StrokeView): boolean {
    return this.view.seats[seatId]?.side === "odd";
  }

  private lineOf(stroke: StrokeView): Line {
    return lineOf(this.view, stroke, this.isOdd(stroke) ? "odd" : undefined);
  }
}
