import { beatOf } from "../../common/present/open-vote.ts";
import { storyOf } from "../../common/present/story.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView, Phase } from "../../common/protocol/view.ts";
import { Slot } from "../drawing/group.ts";
import { arrive } from "../drawing/motion.ts";
import { CENTRE, HEADER_HEIGHT, MARGIN, RIGHT } from "../drawing/screen.ts";
import { playRoundCue } from "../sound/round-cue.ts";
import { Beam } from "../widgets/beam.ts";
import { clueRow, type ClueRow } from "../widgets/clue-row.ts";
import { Header } from "../widgets/header.ts";
import { cluesFitCards } from "../widgets/seat-card.ts";
import { seatStatusOf } from "../widgets/seat-status.ts";
import type { CardPlace, Spot } from "../widgets/spots.ts";
import { headerLeft, Stopwatch } from "../widgets/stopwatch.ts";
import { Screen } from "./shared/screen.ts";

const PHASES = new Set<Phase>(["clues", "writing", "turning", "vote", "fingers"]);
const [TOP, BOTTOM] = [232, 1040];
const ONE_COLUMN = { rows: 10, width: 1340 };
const SPEAKER: Spot = { x: MARGIN + 170, y: 930, scale: 1.05, pitch: 272, bust: false, ceiling: HEADER_HEIGHT };

/** One column, which leaves room at the left for whoever speaks, or two that fill the wall. */
function rowPlaces(count: number, hasSpeaker: boolean): CardPlace[] {
  const columns = Math.ceil(count / ONE_COLUMN.rows);
  const rows = Math.ceil(count / columns);
  const pitch = Math.min(200, (BOTTOM - TOP) / rows);
  const width = columns === 1 ? ONE_COLUMN.width : CENTRE - MARGIN - 10;
  const xs = columns === 1 ? [hasSpeaker ? RIGHT - width / 2 : CENTRE] : [MARGIN + width / 2, RIGHT - width / 2];
  return Array.from({ length: count }, (_, index) => ({
    x: xs[Math.floor(index / rows)] ?? CENTRE,
    y: (TOP + BOTTOM) / 2 + ((index % rows) - (rows - 1) / 2) * pitch,
    width,
    height: pitch - (pitch > 100 ? 14 : 5),
  }));
}

/** The clues and the vote as a list, once a clue is too long for the card below its suspect. */
export default class ClueList extends Screen {
  private beam!: Beam;
  private header!: Header;
  private stopwatch!: Stopwatch;
  private rows!: Slot[];

  shows(view: PartyView, now: number): boolean {
    return PHASES.has(view.phase) && beatOf(view, now) === undefined && !cluesFitCards(view);
  }

  override builtFrom({ matchNumber, lineup }: PartyView): unknown {
    return [matchNumber, lineup];
  }

  create(): void {
    this.lineup.setRoom({ wallTop: HEADER_HEIGHT, floorTop: 890 });
    this.beam = new Beam(this.lineup);
    this.header = new Header(this);
    this.stopwatch = new Stopwatch(this);
    this.rows = this.view.lineup.map(() => new Slot());
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const seats = seatsOf(view, view.lineup);
    const [speaker] = seatsOf(view, seats.length <= ONE_COLUMN.rows ? [view.speakerId] : []);
    this.lineup.arrange(speaker ? [speaker] : [], [SPEAKER]);
    if (speaker) this.lineup.suspect(speaker.id)?.wear({ name: speaker.name, light: "lit", mood: "talking" });
    this.beam.shineOn(speaker && SPEAKER);

    rowPlaces(seats.length, speaker !== undefined).forEach((place, index) => {
      const seat = seats[index];
      if (!seat) return;
      const { id, name, character, connected, inPlay, voted } = seat;
      const row: ClueRow = {
        ...seatStatusOf(view, seat),
        seat: { name, character, connected, inPlay, voted },
        isLit: id === view.speakerId || (view.revote && view.candidates.includes(id)),
      };
      const fresh = this.rows[index]?.show([place, row], () => clueRow(this, place, row)) ?? null;
      const newestId = view.phase === "turning" ? view.speakerId : before?.speakerId;
      if (before && newestId === id && view.step !== before.step)
        arrive(fresh, { scale: 1.06 }, { duration: 260, ease: "Back.Out" });
    });
    this.header.show(storyOf(view), headerLeft(view));
    playRoundCue(view, before);
  }

  override update(): void {
    this.stopwatch.tick(this.view, this.now);
  }
}
