import { CAST } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { seatsOf, standings, type NamedSeat } from "../../common/protocol/read-view.ts";
import { storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Side } from "../../common/protocol/vocabulary.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { pop } from "../drawing/motion.ts";
import { sheet } from "../drawing/paint.ts";
import { DEPTH, HEADER_HEIGHT, RIGHT } from "../drawing/screen.ts";
import { caseNotes, type Column } from "../widgets/case-notes.ts";
import { confetti } from "../widgets/confetti.ts";
import { showCulprits } from "../widgets/culprits.ts";
import { Header } from "../widgets/header.ts";
import { leaderboard, leaderboardPages, leaderboardWidth } from "../widgets/leaderboard.ts";
import type { Lineup } from "./shared/lineup.ts";
import { Screen } from "./shared/screen.ts";

const [LEFT, CULPRITS_WIDTH] = [80, 420];
const PAGE_MS = 8000;
const CULPRITS: Column = { x: LEFT + CULPRITS_WIDTH / 2, width: CULPRITS_WIDTH };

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
  private beganAt!: number;
  private pages!: number;
  private slots!: Record<"board" | "next", Slot>;

  shows({ phase }: PartyView): boolean {
    return phase === "result";
  }

  override builtFrom(view: PartyView): unknown {
    const board = standings(view).map(({ id, character, score, left }) => [id, character, score, left]);
    return [view.matchNumber, view.winner, board];
  }

  create(): void {
    const { lineup, view } = this;
    const { winner } = view;
    const [from, to] = [LEFT + CULPRITS_WIDTH + 30, RIGHT - leaderboardWidth(standings(view).length) - 32];
    const column = { x: (from + to) / 2, width: to - from };
    const players = seatsOf(view, view.lineup);
    const onSide = (side: Side): NamedSeat[] => players.filter((seat) => seat.side === side);

    lineup.setRoom({ wallTop: HEADER_HEIGHT, floorTop: 890 });
    new Header(this).show(storyOf(view));
    showCulprits(this, lineup, CULPRITS.x, CULPRITS.width, onSide("odd"), winner);
    const { notes, bottom } = caseNotes(this, column, view);
    crowd(lineup, column, bottom, onSide("table"), winner === "table");
    const winners = winner === "table" ? { x: column.x, width: column.width + 80 } : CULPRITS;
    if (winner !== "void") confetti(lineup, winners.x, winners.width);
    this.winnersX = winners.x;
    this.beganAt = this.now;
    this.pages = leaderboardPages(standings(view).length);
    this.notes = notes.map((note) => note.setDepth(DEPTH.cards));
    this.slots = { board: new Slot(), next: new Slot() };
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const isNew = before !== null && before.winner !== view.winner;
    this.showBoard(isNew);
    if (isNew) this.notes.forEach((note, index) => pop(note, 150 + index * 220));
    const words = text.tv.nextMatch(text.games[view.settings.game].name);
    this.slots.next.show(words, () =>
      group(this, CULPRITS.x, 992, [
        sheet(this, CULPRITS_WIDTH, 64, PALETTE.ink),
        new Label(this, 0, 0, words, { font: "body", size: 34, width: CULPRITS_WIDTH - 32 }),
      ]).setDepth(DEPTH.cards),
    );
  }

  override update(): void {
    this.showBoard(false);
  }

  private showBoard(isNew: boolean): void {
    const page = Math.floor(Math.max(0, this.now - this.beganAt) / PAGE_MS) % this.pages;
    this.slots.board.show(page, () =>
      leaderboard(this, standings(this.view), page, isNew ? { x: this.winnersX, y: 900 } : null),
    );
  }
}
