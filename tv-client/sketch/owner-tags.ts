import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView, StrokeView } from "../../common/protocol/view.ts";
import type { Size } from "../drawing/flow.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import type { Frame } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import type { Point } from "../widgets/face.ts";
import { avatar } from "../widgets/figure.ts";
import { clearingBeside, samplesOf } from "./clearing.ts";
import { onScreen } from "./layout.ts";
import { finishedLines } from "./lines.ts";
import { chip } from "./tray.ts";

const FACE = 56;

export type TagKind = "small face" | "face" | "name";

/** A name is red for the odd side, which a view tells only once the room knows it. */
function tagOf(scene: Phaser.Scene, seat: NamedSeat, kind: TagKind): Size & { tag: Group } {
  if (kind !== "name") {
    const size = kind === "face" ? FACE : 42;
    return { tag: group(scene, 0, 0, [avatar(scene, 0, 0, seat.character, size)]), width: size, height: size };
  }
  const name = new Label(scene, FACE / 2 - 3, 0, seat.name, { font: "name", size: 38, width: 250, typed: true });
  const width = FACE + name.extent.width + 20;
  const plate = chip(scene, width - FACE / 2, 44, seat.side === "odd" ? PALETTE.red : PALETTE.ink).setX(FACE / 4);
  const face = avatar(scene, (FACE - width) / 2, 0, seat.character, FACE);
  return { tag: group(scene, 0, 0, [plate, name, face]), width, height: FACE };
}

/** Its owner's face or name, beside each of these lines. */
export function ownerTags(
  scene: Phaser.Scene,
  paper: Frame,
  view: PartyView,
  strokes: StrokeView[],
  kind: TagKind,
): Group | null {
  if (strokes.length === 0) return null;
  const units = LIMITS.sheet.width / paper.width;
  const taken = finishedLines(view).map((stroke) => ({ stroke, samples: samplesOf(stroke.points) }));
  const placed: Point[] = [];
  const tags = strokes.flatMap((stroke) =>
    seatsOf(view, [stroke.seatId]).map((seat) => {
      const { tag, width, height } = tagOf(scene, seat, kind);
      const others = [...taken.flatMap((line) => (line.stroke === stroke ? [] : line.samples)), ...placed];
      const at = clearingBeside(samplesOf(stroke.points), others, { width: width * units, height: height * units });
      for (const y of [at.y - height / 3, at.y + height / 3])
        placed.push(...samplesOf([at.x - width / 2, y, at.x + width / 2, y]));
      const { x, y } = onScreen(paper, at);
      return tag.setPosition(Math.round(x), Math.round(y));
    }),
  );
  return group(scene, 0, 0, tags).setDepth(DEPTH.cards);
}
