import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, inked, line, type Shape } from "../../common/art/shapes.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { drawing } from "../drawing/paint.ts";
import { around, type Frame, type Picture } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { avatar } from "../widgets/figure.ts";
import { trayOf } from "./layout.ts";
import { marksOf, type Mark } from "./lines.ts";

// What lies in the easel's tray.

const MOST_NAMES = 6;
const MARK_WIDTH = 64;

export function chip(scene: Phaser.Scene, width: number, height: number, fill: string, marks: Shape[] = []): Picture {
  const plate = inked(box(-width / 2, -height / 2, width, height, 8), fill, 3);
  return drawing(scene, around(width + 4, height + 4), [plate, ...marks]);
}

/** Its children are placed from its middle. */
export function inTray(scene: Phaser.Scene, paper: Frame, children: Parameters<typeof group>[3]): Group {
  const { left, top, width, height } = trayOf(paper);
  return group(scene, left + width / 2, top + height / 2, children).setDepth(DEPTH.cards);
}

function markShapes(mark: Mark, x: number, y: number, colour: string): Shape[] {
  if (mark === "none") return [line(`M${x - 6} ${y - 6}l12 12m0-12l-12 12`, 4, PALETTE.steel)];
  if (mark === "to-come") return [-21, -7, 7, 21].map((at) => inked(ellipse(x + at, y, 4.5), colour, 2));
  const wave = `M${x - 24} ${y}q6-8 12 0t12 0${mark === "drawn" ? "t12 0t12 0" : ""}`;
  return [line(wave, 10), line(wave, 6, colour)];
}

/** Those whose names fit the tray, which slides along the order with the pen. */
export function namesInTray(view: PartyView): NamedSeat[] {
  const first = Math.max(0, Math.min(view.order.indexOf(view.speakerId) - 2, view.order.length - MOST_NAMES));
  return seatsOf(view, view.order.slice(first, first + MOST_NAMES));
}

/** The order of turns, with a mark in each player's colour for each lap. */
export function nameTray(scene: Phaser.Scene, paper: Frame, view: PartyView): Group {
  const [seats, { width, height }] = [namesInTray(view), trayOf(paper)];
  const pitch = width / seats.length;
  const chips = seats.map(({ id, name, character }, index) => {
    const isLit = id === view.speakerId;
    const marks = marksOf(view, id).flatMap((mark, lap, all) =>
      markShapes(mark, (lap - (all.length - 1) / 2) * MARK_WIDTH, height / 2 - 14, CAST[character].coat),
    );
    return group(scene, (index - (seats.length - 1) / 2) * pitch, 0, [
      chip(scene, pitch - 6, height, isLit ? PALETTE.amber : PALETTE.ink, marks),
      new Label(scene, 0, -12, name, {
        font: "name",
        size: 42,
        width: pitch - 12,
        lines: 2,
        height: 60,
        colour: isLit ? PALETTE.ink : PALETTE.cream,
        typed: true,
      }),
    ]);
  });
  return inTray(scene, paper, chips);
}

/** One line of words, in amber and beside a face if it is about someone's lines. */
export function captionTray(scene: Phaser.Scene, paper: Frame, words: string, owner?: NamedSeat): Group {
  const { width, height } = trayOf(paper);
  const face = owner ? height - 10 : 0;
  const label = new Label(scene, face / 2, 0, words, {
    font: "name",
    size: 54,
    width: width - face - 60,
    colour: owner ? PALETTE.ink : PALETTE.cream,
  });
  return inTray(scene, paper, [
    chip(scene, width - 6, height, owner ? PALETTE.amber : PALETTE.ink),
    owner && avatar(scene, -label.extent.width / 2 - 14, 0, owner.character, face),
    label,
  ]);
}
