import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import { group, type Group } from "../drawing/group.ts";
import { fitsWell, Label, type TextStyle } from "../drawing/label.ts";
import { sheet } from "../drawing/paint.ts";
import { avatar } from "./figure.ts";
import { thinkingDots } from "./seat-card.ts";
import type { SeatStatus } from "./seat-status.ts";
import type { CardPlace } from "./spots.ts";
import { disc, stamp, tick } from "./stamp.ts";

export interface ClueRow extends SeatStatus {
  seat: Pick<NamedSeat, "name" | "character" | "connected" | "inPlay" | "voted">;
  /** The speaker, or a suspect in a revote. */
  isLit: boolean;
}

const GAP = 20;

/** As many of the latest as fit, and always the very latest. */
function latestOf(clues: string[], style: TextStyle): string {
  const tails = clues.map((_, from) => clues.slice(from).join(" · "));
  return tails.find((tail) => fitsWell(tail, style)) ?? tails[tails.length - 1] ?? "";
}

/** A line of a row: where its middle is, and how far it may reach. */
interface Line {
  y: number;
  left: number;
  right: number;
  height: number;
}

function styleOf({ left, right, height }: Line, font: TextStyle["font"], colour: string): TextStyle {
  return { font, colour, size: Math.min(56, height) * 0.82, width: right - left, height, align: "left", typed: true };
}

function earlierClues(scene: Phaser.Scene, line: Line, clues: string[], align: "left" | "right"): Label {
  const style = { ...styleOf(line, "body", PALETTE.deskEdge), size: 30, align };
  return new Label(scene, line[align], line.y, latestOf(clues, style), style);
}

/** This lap's clue, or how things stand. A clue that is too wide for its line takes the `spare` room, if there is any. */
function present(scene: Phaser.Scene, line: Line, { kind, words }: ClueRow, spare: Line | false): Group | Label {
  if (kind === "speaking") return thinkingDots(scene, line.left + 50, line.y);
  if (kind !== "clue") return new Label(scene, line.left, line.y, words, styleOf(line, "name", PALETTE.line));
  const place = spare && !fitsWell(words, styleOf(line, "body", PALETTE.ink)) ? spare : line;
  return new Label(scene, place.left, place.y, words, { ...styleOf(place, "body", PALETTE.ink), lines: 2 });
}

/** One seat's name and clues across a slip of paper. The earlier clues share the name's line, unless it is tall. */
export function clueRow(scene: Phaser.Scene, { x, y, width, height }: CardPlace, row: ClueRow): Group {
  const { seat, kind, words, earlier, turn, isLit } = row;
  const portrait = Math.min(height - 10, 110);
  const [left, end] = [-width / 2 + portrait + 20, width / 2 - 12];
  const hasPast = seat.inPlay && earlier.length > 0;
  const count = hasPast && height >= 116 ? 3 : 2;
  const pitch = Math.min(56, (height - 8) / count);
  // The mark at the right end keeps its room, so that a ballot does not move the words.
  const line = (index: number): Line => ({
    y: (index - (count - 1) / 2) * pitch,
    left,
    right: end - 50,
    height: pitch,
  });
  const [first, last] = [line(0), line(count - 1)];

  const nameLine = { ...first, right: left + (end - left) * (count === 3 ? 1 : hasPast ? 0.4 : 0.55) };
  const name = new Label(scene, left, first.y, seat.name, styleOf(nameLine, "name", PALETTE.wall));
  const afterName = { ...first, left: left + name.extent.width + GAP, right: end };
  const writing = seat.inPlay
    ? [
        hasPast && earlierClues(scene, count === 3 ? line(1) : afterName, earlier, count === 3 ? "left" : "right"),
        present(scene, last, row, !hasPast && { ...afterName, y: 0, right: last.right, height: 2 * pitch }),
      ]
    : [
        kind === "stamp"
          ? stamp(scene, afterName.left + 110, first.y - 4, words, 30, 220).lean(-2)
          : present(scene, afterName, row, false),
        earlierClues(scene, last, earlier, "left"),
      ];
  const markY = hasPast && count === 2 ? last.y : 0;
  const paper = isLit ? PALETTE.amber : seat.inPlay && seat.connected ? PALETTE.cream : PALETTE.mist;
  return group(scene, x, y, [
    sheet(scene, width, height, paper),
    avatar(scene, -width / 2 + 8 + portrait / 2, 0, seat.character, portrait).setAlpha(
      seat.inPlay && seat.connected ? 1 : 0.5,
    ),
    name,
    ...writing,
    seat.voted && tick(scene, end - 20, markY, markY ? 0.85 : 1),
    turn !== undefined && kind !== "clue" && disc(scene, end - 20, markY, String(turn), 20, "ink"),
  ]);
}
