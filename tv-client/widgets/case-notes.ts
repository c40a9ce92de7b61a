import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { text } from "../../common/locales/text.ts";
import { nameOf, pastVotes, seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { fitsWell, Label } from "../drawing/label.ts";
import { sheet } from "../drawing/paint.ts";
import { avatar } from "./figure.ts";
import { wordCard } from "./index-card.ts";
import { stamp, STAMP_GREEN } from "./stamp.ts";
import { VOTE_ROW_HEIGHT, voteSummary } from "./vote-summary.ts";

export interface Column {
  x: number;
  width: number;
}

/** A word, with the faces of those who held it along its lower edge. */
function heldWord(
  scene: Phaser.Scene,
  { x, width }: Column,
  top: number,
  height: number,
  lead: string,
  word: string,
  holders: NamedSeat[],
): Group {
  const card = wordCard(scene, { x, y: top + height / 2, width, height }, lead, word, height - 100, 24);
  const spacing = Math.min(50, (width - 70) / Math.max(1, holders.length - 1));
  return card.add(
    holders.map((seat, index) =>
      avatar(scene, (index - (holders.length - 1) / 2) * spacing, height / 2 + 8, seat.character, 46),
    ),
  );
}

/** The verdict is stamped beside a short guess, and below a long one. */
function lastGuess(
  scene: Phaser.Scene,
  { x, width }: Column,
  top: number,
  view: PartyView,
): { note: Group; height: number } {
  const { seatId, verdict } = view.guess;
  const [word, left] = [view.guess.text || text.noGuess, 20 - width / 2];
  const style = {
    font: "headline",
    size: 66,
    lines: 2,
    height: 68,
    colour: PALETTE.ink,
    align: "left",
    typed: true,
  } as const;
  const isShort = fitsWell(word, { ...style, width: width - 220 });
  const height = isShort ? 120 : 176;
  const colour = verdict === "right" ? STAMP_GREEN : PALETTE.red;
  const note = group(scene, x, top + height / 2, [
    sheet(scene, width, height),
    new Label(scene, left, 23 - height / 2, text.guessed(nameOf(view, seatId)), {
      font: "body",
      size: 30,
      width: width - 40,
      colour: PALETTE.wall,
      align: "left",
    }),
    new Label(scene, left, 80 - height / 2, word, { ...style, width: width - (isShort ? 220 : 40) }),
    verdict && stamp(scene, width / 2 - 100, isShort ? 20 : 58, text[verdict], isShort ? 42 : 36, 176, colour),
  ]);
  return { note, height };
}

/** The words, the guess and the last vote, from the top down, and how far down they reach. */
export function caseNotes(scene: Phaser.Scene, column: Column, view: PartyView): { notes: Group[]; bottom: number } {
  const holders = (word: string): NamedSeat[] => seatsOf(view, view.lineup).filter((seat) => seat.shownWord === word);
  const height = view.twin ? 176 : 270;
  const notes = [heldWord(scene, column, 236, height, text.wordWas, view.word, holders(view.word))];
  if (view.twin)
    notes.push(heldWord(scene, column, 236 + height + 42, height, text.twinWas, view.twin, holders(view.twin)));
  let top = 236 + notes.length * (height + 42);
  if (view.guess.seatId) {
    const guess = lastGuess(scene, column, top, view);
    notes.push(guess.note);
    top += guess.height + 14;
  }
  const rows = Math.min(3, Math.floor((1040 - top) / VOTE_ROW_HEIGHT));
  const votes = voteSummary(scene, view, pastVotes(view).pop() ?? [], column.width, rows).setPosition(column.x, top);
  return { notes: [...notes, votes], bottom: top + votes.length * VOTE_ROW_HEIGHT };
}
