import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { nextSpeakerId, presentClue, typedClues, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label, quotation } from "../drawing/label.ts";
import { slant, swing } from "../drawing/motion.ts";
import { colourOf, paintShapes, sheet } from "../drawing/paint.ts";
import { around, Picture } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import type { CardPlace } from "./spots.ts";
import { disc, stamp } from "./stamp.ts";

/** What lies on the bench below one suspect. */
export interface SeatCard {
  kind: "clue" | "done" | "speaking" | "next" | "empty" | "stamp";
  words: string;
  /** The clue before this one. */
  earlier?: string | undefined;
  /** Their place in the speaking order. */
  turn?: number | undefined;
}

export function seatCardOf(view: PartyView, seat: NamedSeat): SeatCard {
  if (!seat.inPlay)
    return seat.role ? { kind: "stamp", words: text.roles[seat.role] } : { kind: "empty", words: text.left };
  const turn = view.phase === "vote" ? undefined : view.order.indexOf(seat.id) + 1;
  if (view.phase === "deal") {
    return seat.ready
      ? { kind: "done", words: text.ready, turn }
      : { kind: "empty", words: seat.connected ? text.tv.reading : text.away, turn };
  }
  const clue = presentClue(view, seat.id);
  const earlier = typedClues(view, seat.id)
    .filter((typed) => typed !== clue)
    .pop()?.text;
  if (clue?.text) return { kind: "clue", words: clue.text, earlier, turn };
  if (clue && !clue.passed) return { kind: "done", words: text.spoken, earlier, turn };
  if (clue || view.phase === "vote")
    return { kind: "empty", words: view.settings.clues === "typed" ? text.passed : text.tv.turnOver, earlier, turn };
  if (seat.id === view.speakerId) return { kind: "speaking", words: "", earlier, turn };
  if (!seat.connected) return { kind: "empty", words: text.away, earlier, turn };
  return seat.id === nextSpeakerId(view)
    ? { kind: "next", words: text.upNext, earlier, turn }
    : { kind: "empty", words: text.tv.waiting, earlier, turn };
}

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

export function seatCard(scene: Phaser.Scene, { x, y, width, height }: CardPlace, card: SeatCard): Group {
  if (card.kind === "stamp") return stamp(scene, x, y, card.words, 40, width + 6).setDepth(DEPTH.cards);
  const isPaper = card.kind !== "empty" && card.kind !== "next";
  const isRoomy = height > 120;
  const earlier = isRoomy && width > 180 && card.earlier;
  const [top, bottom] = [-height / 2 + (card.turn ? (isRoomy ? 24 : 14) : 8), height / 2 - (earlier ? 46 : 6)];
  const middle = (top + bottom) / 2;
  const rule = earlier ? [line(`M${2 - width / 2} ${bottom + 2}h${width - 4}`, 2, PALETTE.red)] : [];
  const colour = {
    clue: PALETTE.ink,
    done: PALETTE.wall,
    speaking: PALETTE.ink,
    next: PALETTE.amber,
    empty: PALETTE.folder,
  }[card.kind];
  const style = { size: isRoomy ? 46 : 40, width: width - 14, lines: 4, height: bottom - top, colour };
  return group(scene, x, y, [
    isPaper
      ? sheet(scene, width, height, card.kind === "speaking" ? PALETTE.amber : PALETTE.cream, rule)
      : outline(scene, width, height),
    card.kind === "speaking"
      ? thinkingDots(scene, 0, middle)
      : card.kind === "clue"
        ? quotation(scene, 0, middle, card.words, style)
        : new Label(scene, 0, middle, card.words, { ...style, font: "name" }),
    earlier &&
      quotation(scene, 0, bottom + 23, earlier, {
        size: 30,
        width: width - 14,
        colour: isPaper ? PALETTE.wall : PALETTE.folder,
      }),
    card.turn !== undefined &&
      disc(
        scene,
        0,
        -height / 2 - (isRoomy ? 4 : 11),
        String(card.turn),
        isRoomy ? 26 : 22,
        card.kind === "speaking" ? "amber" : "ink",
      ),
  ])
    .lean(isPaper ? slant(x, 1.6) : 0)
    .setDepth(DEPTH.cards);
}
