import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, line } from "../../common/art/shapes.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { isRightToLeft } from "../drawing/direction.ts";
import { group, type Group } from "../drawing/group.ts";
import { ENDLESS, fitsWell, Label, measure, type TextStyle } from "../drawing/label.ts";
import { Marquee } from "../drawing/marquee.ts";
import { slant, swing } from "../drawing/motion.ts";
import { colourOf, paintShapes, sheet } from "../drawing/paint.ts";
import { around, Picture } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import type { SeatStatus } from "./seat-status.ts";
import { cardPlace, matchSpots, type CardPlace } from "./spots.ts";
import { disc, stamp, tick } from "./stamp.ts";

const COLOURS = {
  clue: PALETTE.ink,
  speaking: PALETTE.ink,
  done: PALETTE.wall,
  next: PALETTE.amber,
  empty: PALETTE.folder,
};

export function thinkingDots(scene: Phaser.Scene, x: number, y: number): Group {
  const dots = [-1, 0, 1].map((place) => {
    const dot = scene.add.circle(place * 36, 4, 11, colourOf(PALETTE.ink));
    swing(dot, { y: -8 }, { duration: 380, delay: (place + 1) * 130 });
    return dot;
  });
  return group(scene, x, y, dots);
}

function outline(scene: Phaser.Scene, width: number, height: number): Picture {
  return new Picture(scene, around(width + 6, height + 6), (brush) => {
    brush.setLineDash([11, 10]);
    paintShapes(brush, [
      { d: box(-width / 2, -height / 2, width, height, 8), fill: PALETTE.deskShadow, stroke: "#A98358", width: 3.5 },
    ]);
  });
}

interface Layout {
  isRoomy: boolean;
  middle: number;
  /** Between this lap's clue and the one before. */
  ruleY: number;
  present: TextStyle;
  earlier: TextStyle;
}

function layoutOf({ width, height }: CardPlace, hasTurn: boolean, hasEarlier: boolean): Layout {
  const isRoomy = height > 120;
  const top = -height / 2 + (hasTurn ? (isRoomy ? 24 : 12) : 6);
  const ruleY = height / 2 - (hasEarlier ? (isRoomy ? 44 : 36) : 4);
  const clue = { font: "body", width: width - 14, typed: true } as const;
  return {
    isRoomy,
    ruleY,
    middle: (top + ruleY - 2) / 2,
    present: { ...clue, size: Math.min(isRoomy ? 46 : 40, ruleY - 2 - top), lines: 4, height: ruleY - 2 - top },
    earlier: { ...clue, size: 30 },
  };
}

/** Up to six have cards so wide that a long clue is better wrapped or scrolled there than listed. */
const WIDE_CARD = 240;

/** Whether every clue of the match suits a card. Once one does not, none ever will again, so the screen cannot flicker. */
export function cluesFitCards({ lineup, clues, round, lap }: PartyView): boolean {
  const [spot] = matchSpots(lineup.length);
  if (!spot || cardPlace(spot).width >= WIDE_CARD) return true;
  const { present, earlier } = layoutOf(cardPlace(spot), true, round > 1 || lap > 1);
  return clues.every((clue) => fitsWell(clue.text, clue.round === round && clue.lap === lap ? present : earlier));
}

/** Wrapped and shrunk to fit, and scrolled where it would have to be squeezed. */
function clueOn(scene: Phaser.Scene, y: number, clue: string, style: TextStyle): Label | Marquee {
  if (measure(clue, style).fit.squeeze >= 0.85) return new Label(scene, 0, y, clue, style);
  const label = new Label(scene, 0, 18, clue, { ...style, font: "name", size: 30, width: ENDLESS, align: "left" });
  const span = { left: 0, width: label.extent.width, isRightToLeft: isRightToLeft(clue, true) };
  return new Marquee(scene, { left: -style.width / 2, top: y - 18, width: style.width, height: 36 }, [label], [span]);
}

/** What lies on the bench below one suspect. */
export function seatCard(scene: Phaser.Scene, place: CardPlace, { kind, words, earlier, turn }: SeatStatus): Group {
  const { x, y, width, height } = place;
  if (kind === "stamp") return stamp(scene, x, y, words, 40, width + 6).setDepth(DEPTH.cards);
  const isPaper = kind === "clue" || kind === "done" || kind === "speaking";
  const previous = earlier[earlier.length - 1];
  const layout = layoutOf(place, turn !== undefined, previous !== undefined);
  const { isRoomy, middle, ruleY } = layout;
  const rule = previous ? [line(`M${2 - width / 2} ${ruleY}h${width - 4}`, 2, PALETTE.red)] : [];
  const content =
    kind === "speaking" && !words
      ? thinkingDots(scene, 0, middle)
      : kind === "ticked"
        ? tick(scene, 0, middle, isRoomy ? 1.6 : 1.1)
        : clueOn(scene, middle, words, {
            ...layout.present,
            font: kind === "clue" ? "body" : "name",
            colour: COLOURS[kind],
          });
  return group(scene, x, y, [
    isPaper
      ? sheet(scene, width, height, kind === "speaking" ? PALETTE.amber : PALETTE.cream, rule)
      : outline(scene, width, height),
    content,
    previous &&
      clueOn(scene, (ruleY + height / 2) / 2 - 1, previous, {
        ...layout.earlier,
        colour: isPaper ? PALETTE.wall : PALETTE.cream,
      }),
    turn !== undefined &&
      disc(
        scene,
        0,
        -height / 2 - (isRoomy ? 4 : 11),
        String(turn),
        isRoomy ? 26 : 22,
        kind === "speaking" ? "amber" : "ink",
      ),
  ])
    .lean(isPaper ? slant(x, 1.6) : 0)
    .setDepth(DEPTH.cards);
}
