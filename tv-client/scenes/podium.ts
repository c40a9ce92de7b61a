import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { storyOf } from "../../common/present/story.ts";
import { seatsOf, standings, type NamedSeat, type Standing } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { pop } from "../drawing/motion.ts";
import { drawing, sheet } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { CENTRE, DEPTH, HEADER_HEIGHT } from "../drawing/screen.ts";
import { awardPages } from "../podium/awards.ts";
import { FLOOR, LOWEST_RANK, MIDDLE, MOST_IN_THE_STAND, PITCH, podiumPlaces } from "../podium/steps.ts";
import { play } from "../sound/cues.ts";
import { Beam } from "../widgets/beam.ts";
import { confetti } from "../widgets/confetti.ts";
import { Header } from "../widgets/header.ts";
import type { Lineup } from "./shared/lineup.ts";
import { Screen } from "./shared/screen.ts";

const PAGE_MS = 8000;
const PHONE = [inked(box(-15, -24, 30, 48, 6), PALETTE.ink, 3), line("M0-13V9M-8 2L0 10L8 2", 4, PALETTE.amber)];

/** With no points there are no steps, and the party only stands about. */
function standAbout(lineup: Lineup, seats: NamedSeat[], centre: number): void {
  seats.slice(0, 5).forEach((seat, index, { length }) => {
    const x = centre + (index - (length - 1) / 2) * PITCH;
    lineup
      .place(seat, { x, y: FLOOR, scale: 0.9, pitch: PITCH, bust: false, ceiling: HEADER_HEIGHT })
      .wear({ mood: "out" });
  });
}

/** The end of the evening: the top three ranks, and the awards. What does not fit at once takes turns. */
export default class Podium extends Screen {
  override readonly priority = 1;
  private placed!: Standing[];
  private awards!: Group[][];
  private furniture!: Slot;
  private beganAt!: number;

  shows({ phase, podium }: PartyView): boolean {
    return phase === "result" && podium;
  }

  override builtFrom(view: PartyView): unknown {
    return [view.awards, standings(view).map(({ id, character, score }) => [id, character, score])];
  }

  create(): void {
    const { lineup, view } = this;
    lineup.setRoom({ wallTop: HEADER_HEIGHT, floorTop: 890 });
    this.placed = standings(view).filter((seat) => seat.rank <= LOWEST_RANK && seat.score > 0);
    new Header(this).show(storyOf(view));
    this.awards = awardPages(this, view);
    this.furniture = new Slot();
    this.beganAt = this.now;
    if (this.placed.length === 0)
      return standAbout(lineup, seatsOf(view, view.seatOrder), view.awards.length > 0 ? MIDDLE : CENTRE);
    confetti(lineup, MIDDLE, 1200);
    const words = { font: "body", size: 34, width: 900, colour: PALETTE.ink } as const;
    const note = new Label(this, 24, 0, text.tvNight.saveCaseFile, words);
    group(this, MIDDLE, 1000, [
      sheet(this, note.extent.width + 96, 58, PALETTE.folder),
      drawing(this, around(40, 56), PHONE).setX(-note.extent.width / 2 - 10),
      note,
    ]).setDepth(DEPTH.cards);
  }

  protected draw(_view: PartyView, before: PartyView | null): void {
    this.update();
    if (!before || before.podium) return;
    play(this.placed.length > 0 ? "fanfare" : "gavel");
    for (const { id, rank } of this.placed) this.lineup.suspect(id)?.dropIn((LOWEST_RANK - rank) * 600);
    this.awards[0]?.forEach((card, index) => pop(card, 2000 + index * 450));
  }

  override update(): void {
    const turn = Math.floor(Math.max(0, this.now - this.beganAt) / PAGE_MS);
    this.awards.forEach((cards, page, { length }) => cards.forEach((card) => card.setVisible(page === turn % length)));
    if (this.placed.length === 0) return;
    const from = (turn % Math.ceil(this.placed.length / MOST_IN_THE_STAND)) * MOST_IN_THE_STAND;
    this.furniture.show(from, () => this.seat(this.placed.slice(from, from + MOST_IN_THE_STAND)));
  }

  private seat(seats: Standing[]): Group {
    const { lineup } = this;
    const { spots, furniture } = podiumPlaces(this, seats);
    const [top] = spots;
    // In the stand there is room for lamps only over a top tier of one or two.
    const hasLamps = seats[2]?.rank !== 1 && seats.length === this.placed.length;
    lineup.arrange(seats, spots);
    seats.forEach(({ id, name, rank }, index) => {
      const spot = spots[index];
      const watches = top && { x: top.x, y: top.y - 360 * top.scale };
      lineup
        .suspect(id)
        ?.wear(rank === 1 ? { name, light: "lit", mood: "cheering" } : { name, expression: "glance", watches });
      if (rank === 1 && spot && (!spot.bust || hasLamps)) new Beam(lineup).shineOn({ ...spot, scale: 0.65 });
    });
    return furniture;
  }
}
