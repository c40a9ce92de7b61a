import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { text } from "../../common/locales/text.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { colourOf, sheet } from "../drawing/paint.ts";
import type { Frame } from "../drawing/picture.ts";
import { DEPTH, HEIGHT, WIDTH } from "../drawing/screen.ts";
import { trayOf, WOOD, type Bench } from "./layout.ts";

// Plain rectangles, which cost far less each frame than pictures of this size would.

type Graphics = Phaser.GameObjects.Graphics;

const PALE_WOOD = "#A8733F";

function plank(graphics: Graphics, colour: string, left: number, top: number, width: number, height: number): void {
  graphics.fillStyle(colourOf(PALETTE.ink)).fillRect(left - 4, top - 4, width + 8, height + 8);
  graphics.fillStyle(colourOf(colour)).fillRect(left, top, width, height);
}

/** The easel's legs, frame and tray, around a sheet that is painted separately. */
export function drawEasel(scene: Phaser.Scene, paper: Frame): void {
  const graphics = scene.add.graphics().setDepth(DEPTH.furniture - 0.5);
  const { left, top, width, height } = paper;
  const [tray, foot] = [trayOf(paper), top + height];
  for (const x of [left + 90, left + width - 124]) plank(graphics, PALETTE.leather, x, 1030, 34, HEIGHT - 1030);
  for (const x of [left - WOOD, left + width + 4])
    plank(graphics, PALETTE.leather, x, top - WOOD, WOOD - 4, height + WOOD);
  plank(graphics, PALETTE.leather, left - WOOD, top - WOOD, width + 2 * WOOD, WOOD - 4);
  plank(graphics, PALETTE.deskEdge, tray.left - 12, foot + 4, tray.width + 24, tray.top + tray.height + 2 - foot);
  plank(graphics, PALE_WOOD, tray.left - 16, foot + 4, tray.width + 32, 9);
}

export function drawBench(scene: Phaser.Scene, { side, edge, spots }: Bench): void {
  const graphics = scene.add.graphics().setDepth(DEPTH.backdrop);
  const [left, width] = side === "left" ? [0, edge] : [edge, WIDTH - edge];
  const ledges = Array.from(new Set(spots.map(({ y }) => y)));
  const [top = HEIGHT] = ledges;
  plank(graphics, PALETTE.desk, left, top, width, HEIGHT - top);
  graphics.fillStyle(colourOf(PALETTE.deskShadow));
  for (let x = left + 56; x < left + width; x += 88) graphics.fillRect(x, top, 3, HEIGHT - top);
  for (const y of ledges) plank(graphics, PALE_WOOD, left - 6, y - 2, width + 12, 12);
}

/** On the top of the frame, clear of the sheet. */
export function categoryTag(scene: Phaser.Scene, paper: Frame, category: string): Group | null {
  if (!category) return null;
  const style = { colour: PALETTE.ink, align: "left" } as const;
  const lead = new Label(scene, 0, 1, text.tvSketch.category, { ...style, font: "body", size: 30, width: 200 });
  const name = new Label(scene, 0, 0, category, { ...style, font: "headline", size: 44, width: 620, upper: true });
  const width = lead.extent.width + 18 + name.extent.width;
  lead.setX(-width / 2);
  name.setX(width / 2 - name.extent.width);
  const tag = [sheet(scene, width + 48, 52, PALETTE.amber), lead, name];
  return group(scene, paper.left + paper.width / 2, paper.top - 28, tag).setDepth(DEPTH.cards);
}
