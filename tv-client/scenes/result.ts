import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { nameOf, pastVotes, seatsOf, standings, type NamedSeat } from "../../common/protocol/read-view.ts";
import { storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { pop } from "../drawing/motion.ts";
import { sheet } from "../drawing/paint.ts";
import { DEPTH, HEADER_HEIGHT, RIGHT } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { confetti } from "../widgets/confetti.ts";
import { showCulprits } from "../widgets/culprits.ts";
import { avatar } from "../widgets/figure.ts";
import { Header } from "../widgets/header.ts";
import { wordCard } from "../widgets/index-card.ts";
import { leaderboard, leaderboardWidth } from "../widgets/leaderboard.ts";
import { stamp, STAMP_GREEN } from "../widgets/stamp.ts";
import { VOTE_ROW_HEIGHT, voteSummary } from "../widgets/vote-summary.ts";
import type { Lineup } from "./shared/lineup.ts";
import { Screen } from "./shared/screen.ts";

interface Column {
  x: number;
  width: number;
}

const [LEFT, CULPRITS_WIDTH] = [80, 420];
const CULPRITS: Column = { x: LEFT + CULPRITS_WIDTH / 2, width: CULPRITS_WIDTH };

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
  const card = wordCard(scene, { x, y: top + height / 2, width, height }, lead, word, height - 100);
  const spacing = Math.min(50, (width - 70) / Math.max(1, holders.length - 1));
  return card.add(
    holders.map((seat, index) =>
      avatar(scene, (index - (holders.length - 1) / 2) * spacing, height / 2 + 8, seat.character, 46),
    ),
  );
}

function lastGuess(scene: Phaser.Scene, { x, width }: Column, top: number, view: PartyView): Group {
  const { seatId, text: word, verdict } = view.guess;
  const left = 20 - width / 2;
  return group(scene, x, top + 60, [
    sheet(scene, width, 120),
    new Label(scene, left, -37, text.guessed(nameOf(view, seatId)), {
      font: "body",
      size: 30,
      width: width - 40,
      colour: PALETTE.wall,
      align: "left",
    }),
    new Label(scene, left, 20, word || text.noGuess, {
      font: "headline",
      size: 66,
      width: width - 220,
      lines: 2,
      height: 68,
      colour: PALETTE.ink,
      align: "left",
    }),
    verdict &&
      stamp(scene, width / 2 - 100, 20, text[verdict], 42, 176, verdict === "right" ? STAMP_GREEN : PALETTE.red),
  ]);
}

/** The words, the guess and the last vote, from the top down, and how far down they reach. */
function caseNotes(scene: Phaser.Scene, column: Column, view: PartyView): { notes: Group[]; bottom: number } {
  const holders = (word: string): NamedSeat[] => seatsOf(view, view.lineup).filter((seat) => seat.shownWord === word);
  const height = view.twin ? 176 : 270;
  const notes = [heldWord(scene, column, 236, height, text.wordWas, view.word, holders(view.word))];
  if (view.twin)
    notes.push(heldWord(scene, column, 236 + height + 42, height, text.twinWas, view.twin, holders(view.twin)));
  let top = 236 + notes.length * (height + 42);
  if (view.guess.seatId) {
    notes.push(lastGuess(scene, column, top, view));
    top += 134;
  }
  const votes = voteSummary(scene, view, pastVotes(view).pop() ?? [], column.width, 3).setPosition(column.x, top);
  return { notes: [...notes, votes], bottom: top + votes.length * VOTE_ROW_HEIGHT };
}

/** The table's side stands in whatever room the notes have left. */
function crowd(lineup: Lineup, { x, width }: Column, top: number, seats: NamedSeat[], isCheering: boolean): void {
  const scale = top < 830 ? 0.8 : 0.62;
  const shown = top < 980 ? seats.slice(0, Math.floor(width / 84)) : [];
  const pitch = Math.min(210 * scale, (width - 240 * scale) / Math.max(1, shown.length - 1));
  shown.forEach((seat, index) => {
    const neck = Math.max(top + 190 * scale, 900) + (index % 2) * 26;
    const spot = {
      x: x + (index - (shown.length - 1) / 2) * pitch,
      y: neck + CAST[seat.character].shoulders * scale,
      scale,
      pitch,
      bust: false,
      ceiling: 0,
    };
    lineup.place(seat, spot).wear(isCheering ? { mood: "cheering" } : { light: "dim", mood: "out" });
  });
}

export default class Result extends Screen {
  private notes!: Group[];
  /** Where the winners stand. */
  private winnersX!: number;
  private slots!: Record<"board" | "next", Slot>;

  shows({ phase }: PartyView): boolean {
    return phase === "result";
  }

  override builtFrom(view: PartyView): unknown {
    return [view.matchNumber, view.winner, standings(view).map(({ id, character, score }) => [id, character, score])];
  }

  create(): void {
    const { lineup, view } = this;
    const { winner } = view;
    const [from, to] = [LEFT + CULPRITS_WIDTH + 30, RIGHT - leaderboardWidth(standings(view).length) - 32];
    const column = { x: (from + to) / 2, width: to - from };
    const players = seatsOf(view, view.lineup);
    const [odd, rest] = [
      players.filter((seat) => seat.role !== "civilian"),
      players.filter((seat) => seat.role === "civilian"),
    ];

    lineup.setRoom({ wallTop: HEADER_HEIGHT, floorTop: 890 });
    new Header(this).show(storyOf(view));
    showCulprits(this, lineup, CULPRITS.x, CULPRITS.width, odd, winner);
    const { notes, bottom } = caseNotes(this, column, view);
    crowd(lineup, column, bottom, rest, winner === "table");
    const winners = winner === "table" ? { x: column.x, width: column.width + 80 } : CULPRITS;
    if (winner !== "void") confetti(lineup, winners.x, winners.width);
    this.winnersX = winners.x;
    this.notes = notes.map((note) => note.setDepth(DEPTH.cards));
    this.slots = { board: new Slot(), next: new Slot() };
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const { winner } = view;
    const isNew = before !== null && before.winner !== winner;
    this.slots.board.show(true, () => leaderboard(this, standings(view), isNew ? { x: this.winnersX, y: 900 } : null));
    if (isNew) this.notes.forEach((note, index) => pop(note, 150 + index * 220));
    if (isNew) play(winner === "void" ? "gavel" : winner === "table" ? "fanfare" : "getaway");
    const words = text.tv.nextMatch(text.games[view.settings.game].name);
    this.slots.next.show(words, () =>
      group(this, CULPRITS.x, 992, [
        sheet(this, CULPRITS_WIDTH, 64, PALETTE.ink),
        new Label(this, 0, 0, words, { font: "body", size: 34, width: CULPRITS_WIDTH - 24 }),
      ]).setDepth(DEPTH.cards),
    );
  }
}
