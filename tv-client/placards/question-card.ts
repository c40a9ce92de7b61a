import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { line } from "../../common/art/shapes.ts";
import { plain } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, sheet } from "../drawing/paint.ts";
import { DEPTH } from "../drawing/screen.ts";

/** Between the stopwatch and the room code. */
export const QUESTION_CARD = { x: 828, y: 156, width: 1150, height: 214 };

/** The table's question, hung on two wires where the header was. */
export function questionCard(scene: Phaser.Scene, question: string): Group {
  const { x, y, width, height } = QUESTION_CARD;
  const [left, top] = [-width / 2, -height / 2];
  const flag = new Label(scene, left + 26, top - 4, plain(text.question.real), {
    font: "headline",
    size: 44,
    width: 600,
    align: "left",
    upper: true,
  });
  const wires = [-1, 1].map((side) =>
    drawing(scene, { left: -5, top: -80, width: 10, height: 84 }, [line("M0 -80V2", 5, PALETTE.steel)]).setPosition(
      side * (width / 2 - 90),
      top,
    ),
  );
  return group(scene, x, y, [
    ...wires,
    sheet(scene, width, height, PALETTE.cream, [line(`M${left + 3} ${top + 30}h${width - 6}`, 3, PALETTE.red)]),
    sheet(scene, flag.extent.width + 36, 54, PALETTE.red).setPosition(flag.x + flag.extent.width / 2, flag.y),
    flag,
    new Label(scene, 0, 14, question, {
      font: "headline",
      size: 84,
      width: width - 50,
      lines: 3,
      height: height - 46,
      colour: PALETTE.ink,
      typed: true,
    }),
  ])
    .lean(-0.8)
    .setDepth(DEPTH.header);
}
