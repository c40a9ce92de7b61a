import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse } from "../../common/art/shapes.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, paintShapes } from "../drawing/paint.ts";
import { Picture } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import type { HelpTopic } from "../remote/help.ts";
import { indexCard, LEAD_HEIGHT } from "./index-card.ts";
import type { Spot } from "./spots.ts";

const GHOST = `${ellipse(0, -290, 54)}M-40-240Q-66-232-64-196L-58-50H-34V0H-10V-50H10V0H34V-50H58L64-196Q66-232 40-240`;

export function ghost(scene: Phaser.Scene, { x, y }: Spot, invitation: string): Group {
  const outline = new Picture(scene, { left: -70, top: -350, width: 140, height: 356 }, (brush) => {
    brush.setLineDash([12, 10]);
    paintShapes(brush, [{ d: GHOST, fill: PALETTE.floor, stroke: PALETTE.mist, width: 4 }]);
  });
  return group(scene, x, y, [
    outline,
    new Label(scene, 0, -290, "?", { font: "headline", size: 76, width: 80, colour: PALETTE.mist }),
    new Label(scene, 0, -150, invitation, { font: "name", size: 36, width: 108, lines: 2 }),
  ]);
}

const HELP = { x: 990, top: 312, width: 680, height: 498 };

/** Sets sentences one under another on a card. With `numbered`, they are steps to try in order. */
function helpCard(
  scene: Phaser.Scene,
  { title, lines }: HelpTopic,
  y: number,
  height: number,
  numbered = false,
): Group {
  const { width } = HELP;
  const card = indexCard(scene, { x: 0, y, width, height }, title).lean(0);
  const indent = numbered ? 54 : 22;
  const style = { font: "body", size: 30, width: width - indent - 18, colour: PALETTE.ink, align: "left" } as const;
  const labels = lines.map((words) => new Label(scene, indent - width / 2, 0, words, { ...style, lines: 2 }));
  const spare = labels.reduce((left, label) => left - label.extent.height, height - LEAD_HEIGHT - 6);
  const gap = spare / (labels.length + 1);
  let top = LEAD_HEIGHT - height / 2 + gap;
  for (const [index, label] of labels.entries()) {
    const middle = top + label.extent.height / 2;
    card.add(label.setY(middle));
    if (numbered)
      card.add(
        new Label(scene, 29 - width / 2, middle, `${index + 1}`, {
          font: "headline",
          size: 42,
          width: 34,
          colour: PALETTE.red,
        }),
      );
    top += label.extent.height + gap;
  }
  return card;
}

export function helpCards(scene: Phaser.Scene, topics: HelpTopic[]): Group {
  const pitch = HELP.height / 2;
  const cards = topics.map((topic, place) => helpCard(scene, topic, (place + 0.5) * pitch, pitch - 12));
  return group(scene, HELP.x, HELP.top, cards);
}

/** In the place of the help's cards, once no phone has come. */
export function remedyCard(scene: Phaser.Scene, topic: HelpTopic): Group {
  return group(scene, HELP.x, HELP.top, [helpCard(scene, topic, HELP.height / 2, HELP.height, true)]);
}

export function ledges(scene: Phaser.Scene, spots: Spot[]): Group {
  const shelf = (y: number): Picture =>
    drawing(scene, { left: 0, top: -2, width: 1260, height: 14 }, [
      { d: box(2, 0, 1256, 10, 3), fill: PALETTE.deskEdge, stroke: PALETTE.ink, width: 3 },
    ]).setY(y);
  return group(
    scene,
    82,
    0,
    Array.from(new Set(spots.filter((spot) => spot.bust).map((spot) => spot.y)), shelf),
  ).setDepth(DEPTH.furniture);
}
