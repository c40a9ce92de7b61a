import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, line } from "../../common/art/shapes.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, SHADOW } from "../drawing/paint.ts";
import { around, type Frame } from "../drawing/picture.ts";

const PAPER = "#FFFFFF";
const TAIL = { length: 26, half: 14 };
/** A lower bubble is a subtitle: it fills its area, so as to leave no ends of the line that it covers. */
const SLIM = 100;

const within = (value: number, reach: number): number => Math.max(-reach, Math.min(reach, value));

/** From the edge of a bubble towards a point, both measured from the bubble's middle. */
function tail(width: number, height: number, x: number, y: number): string {
  const { length, half } = TAIL;
  if (Math.abs(x) <= width / 2) {
    const [along, edge] = [within(x, width / 2 - 44), Math.sign(y) * (height / 2 - 4)];
    return `M${along - half} ${edge}L${along - 6} ${edge + Math.sign(y) * length}L${along + half} ${edge}`;
  }
  const [edge, along] = [Math.sign(x) * (width / 2 - 4), within(y, Math.max(0, height / 2 - 34))];
  const tip = `${edge + Math.sign(x) * length} ${along + within(y - along, 20)}`;
  return `M${edge} ${along - half}L${tip}L${edge} ${along + half}`;
}

/** What he says, as near to his beak as the area allows. */
export function bubble(scene: Phaser.Scene, words: string, area: Frame, beak: { x: number; y: number }): Group {
  const isSlim = area.height < SLIM;
  const padding = isSlim ? { x: 36, y: 10 } : { x: 40, y: 30 };
  const label = new Label(scene, 0, 0, words, {
    font: "body",
    size: isSlim ? 38 : 42,
    width: area.width - padding.x,
    height: area.height - padding.y,
    lines: 6,
    colour: PALETTE.ink,
    litColour: PALETTE.red,
  });
  const width = isSlim ? area.width : label.extent.width + padding.x;
  const height = isSlim ? area.height : label.extent.height + padding.y;
  const [middleX, middleY] = [area.left + area.width / 2, area.top + area.height / 2];
  const x = middleX + within(beak.x - middleX, (area.width - width) / 2);
  const y = middleY + within(beak.y - middleY, (area.height - height) / 2);
  const [corner, point] = [Math.min(24, height / 3), tail(width, height, beak.x - x, beak.y - y)];
  const paper = drawing(scene, around(width + 2 * TAIL.length + 8, height + 2 * TAIL.length + 8), [
    { d: box(-width / 2 + 5, -height / 2 + 7, width, height, corner), fill: SHADOW },
    line(point, 9),
    inked(box(-width / 2, -height / 2, width, height, corner), PAPER),
    { d: point, fill: PAPER },
  ]);
  return group(scene, x, y, [paper, label]);
}
