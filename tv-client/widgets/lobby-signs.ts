import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse } from "../../common/art/shapes.ts";
import type { JoinAddresses } from "../../common/link/api.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing, paintShapes } from "../drawing/paint.ts";
import { Picture } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { helpTopics } from "../remote/help.ts";
import { indexCard } from "./index-card.ts";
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

export function helpCards(scene: Phaser.Scene, where: JoinAddresses, view: PartyView): Group {
  const [width, height] = [680, 238];
  const cards = helpTopics(where, view).map(({ title, lines }, place) => {
    const card = indexCard(scene, { x: 0, y: place * (height + 16), width, height }, title).lean(0);
    let top = -height / 2 + 62;
    for (const words of lines) {
      const label = new Label(scene, 22 - width / 2, 0, words, {
        font: "body",
        size: 30,
        width: width - 44,
        lines: 2,
        colour: PALETTE.ink,
        align: "left",
      });
      card.add(label.setY(top + label.extent.height / 2));
      top += label.extent.height + 7;
    }
    return card;
  });
  return group(scene, 990, 436, cards);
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
