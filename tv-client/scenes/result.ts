import { PALETTE } from "../../common/art/palette.ts";
import { text } from "../../common/locales/text.ts";
import { obstacleText } from "../../common/present/host-controls.ts";
import { storyOf } from "../../common/present/story.ts";
import { seatsOf, standings, type Standing } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, Slot } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { pop } from "../drawing/motion.ts";
import { sheet } from "../drawing/paint.ts";
import { CENTRE, DEPTH, HEADER_HEIGHT, WIDTH } from "../drawing/screen.ts";
import { AllOfYou } from "../replay/all-of-you.ts";
import { MOST_IN_ONE_COLUMN, resultLayout, type ResultLayout } from "../replay/layout.ts";
import { hasWon } from "../replay/record.ts";
import { Replay } from "../replay/replay.ts";
import { PARANOIA_MS, replayTime } from "../replay/script.ts";
import { caseNote, notesOf } from "../widgets/case-notes.ts";
import { confetti } from "../widgets/confetti.ts";
import { showCulprits, showMugshots } from "../widgets/culprits.ts";
import { Header } from "../widgets/header.ts";
import { leaderboard, leaderboardPages } from "../widgets/leaderboard.ts";
import { Screen, type InspectorPlace } from "./shared/screen.ts";

const PAGE_MS = 5000;
export const BELOW_THE_STAGE: InspectorPlace = {
  figure: { left: 0, top: 890, width: 190, height: 190 },
  bubble: { left: 180, top: 810, width: 296, height: 226 },
};
const BETWEEN_THE_ROWS: InspectorPlace = {
  figure: { left: 880, top: 940, width: 160, height: 140 },
  bubble: { left: 768, top: 780, width: 384, height: 160 },
};

type Playback = Pick<Replay, "playTo">;

/** Who won, the words, and a replay of the clues beside who held what. */
export default class Result extends Screen {
  /** When this page saw the match end, or null if it came later. Undefined until the first `draw`. */
  private sawEndAt: number | null | undefined;
  private layout!: ResultLayout;
  private allOfYou!: AllOfYou | null;
  private replay!: Playback | null;
  private replayAt!: number;
  private ranking!: Standing[];
  private page!: number;
  private slots!: Record<"board" | "next", Slot>;

  shows({ phase }: PartyView): boolean {
    return phase === "result";
  }

  override builtFrom({ matchNumber, ending, night }: PartyView): unknown {
    return [matchNumber, ending, night.cases > 0];
  }

  override inspectorPlace({ lineup, night }: PartyView): InspectorPlace | null {
    // Free play has its leaderboard and its next match in those places.
    if (!this.replay || night.cases === 0) return null;
    return lineup.length > MOST_IN_ONE_COLUMN ? BETWEEN_THE_ROWS : BELOW_THE_STAGE;
  }

  create(): void {
    const { view } = this;
    new Header(this).show(storyOf(view));
    this.layout = this.layoutFor(notesOf(view).length);
    this.sawEndAt = undefined;
    this.allOfYou = this.replay = null;
    this.slots = { board: new Slot(), next: new Slot() };
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    if (this.sawEndAt === undefined) this.sawEndAt = before && before.ending !== view.ending ? this.now : null;
    this.ranking = standings(view);
    if (this.replay) this.showFreePlay(false);
    this.update();
  }

  override update(): void {
    const { view } = this;
    const ms = replayTime(view, this.now, this.sawEndAt ?? null);
    if (!this.replay && view.ending === "paranoia" && ms < PARANOIA_MS) {
      (this.allOfYou ??= new AllOfYou(this.lineup, view)).playTo(ms);
      return;
    }
    (this.replay ??= this.layOut(typeof this.sawEndAt === "number")).playTo(ms);
    const page = Math.floor(Math.max(0, this.now - this.replayAt) / PAGE_MS);
    if (page === this.page) return;
    this.page = page;
    this.showFreePlay(false);
  }

  protected layoutFor(notes: number): ResultLayout {
    return resultLayout(this.view, notes);
  }

  protected startReplay(): Playback {
    return new Replay(this, this.view, this.layout.rows);
  }

  private layOut(isNew: boolean): Playback {
    const { lineup, view, layout } = this;
    const { stage } = layout;
    lineup.clear();
    lineup.setRoom({ wallTop: HEADER_HEIGHT, floorTop: 740 });
    if (stage) showCulprits(this, lineup, stage, view);
    if (layout.mugshots) showMugshots(this, layout.mugshots, view);
    lineup.tidy(view);
    const falls = stage && view.winner === "impostors" ? stage : { left: 0, width: WIDTH };
    if (seatsOf(view, view.lineup).some((seat) => hasWon(view, seat)))
      confetti(lineup, falls.left + falls.width / 2, falls.width);
    notesOf(view).forEach((note, index) => {
      const place = layout.notes[index];
      const card = place ? caseNote(this, place, note) : null;
      if (isNew) pop(card, 150 + index * 220);
    });
    [this.replayAt, this.page] = [this.now, 0];
    this.showFreePlay(isNew);
    return this.startReplay();
  }

  /** A night has its standings to come instead. */
  private showFreePlay(isNew: boolean): void {
    const { view, ranking, layout, slots } = this;
    if (view.night.cases > 0) return;
    const page = this.page % leaderboardPages(layout.leaderboard, ranking.length);
    const rows = ranking.map(({ id, name, character, score, left }) => [id, name, character, score, left]);
    slots.board.show([page, rows], () =>
      leaderboard(this, layout.leaderboard, ranking, page, isNew ? { x: CENTRE, y: 900 } : null),
    );
    const { cases, game } = view.settings;
    const words = obstacleText(view) || text.tv.nextMatch(cases > 0 ? text.night.aNight(cases) : text.games[game].name);
    const { left, top, width, height } = layout.next;
    slots.next.show(words, () =>
      group(this, left + width / 2, top + height / 2, [
        sheet(this, width, height, PALETTE.ink),
        new Label(this, 0, 0, words, { font: "body", size: 32, width: width - 24 }),
      ]).setDepth(DEPTH.cards),
    );
  }
}
