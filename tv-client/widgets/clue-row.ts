import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label, type TextStyle } from "../drawing/label.ts";
import { sheet } from "../drawing/paint.ts";
import { clueFlow, slipsFit, type Slip } from "./clue-flow.ts";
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

function written(scene: Phaser.Scene, line: Line, slips: Slip[]): Group {
  const { y, left, right, height } = line;
  const room = { left, top: y - height / 2, width: right - left, height };
  return clueFlow(scene, room, slips, Math.round(Math.min(56, height) * 0.82)).marquee;
}

/** Newest first. */
function earlierClues(scene: Phaser.Scene, line: Line, clues: string[]): Group {
  const slips = clues.map((words): Slip => ({ text: words, look: "faded" })).toReversed();
  return written(
    scene,
    line,
    slips.map((slip, index) => (index > 0 ? { ...slip, tag: "·" } : slip)),
  );
}

/** This lap's clue, or how things stand. A clue that is too wide for its line takes the `spare` room, or else scrolls. */
function present(scene: Phaser.Scene, line: Line, { kind, words }: ClueRow, spare: Line | false): Group | Label {
  if (kind === "speaking") return thinkingDots(scene, line.left + 50, line.y);
  if (kind !== "clue") return new Label(scene, line.left, line.y, words, styleOf(line, "name", PALETTE.line));
  const slips: Slip[] = [{ text: words, look: "plain" }];
  const fits = ({ left, right, height }: Line): boolean => slipsFit(slips, { width: right - left, height });
  return written(scene, spare && !fits(line) && fits(spare) ? spare : line, slips);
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
        hasPast && earlierClues(scene, count === 3 ? line(1) : afterName, earlier),
        present(scene, last, row, !hasPast && { ...afterName, y: 0, right: last.right, height: 2 * pitch }),
      ]
    : [
        kind === "stamp"
          ? stamp(scene, afterName.left + 110, first.y - 4, words, 30, 220).lean(-2)
          : present(scene, afterName, row, false),
        earlierClues(scene, last, earlier),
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
