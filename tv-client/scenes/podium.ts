import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, standings, type NamedSeat, type Standing } from "../../common/protocol/read-view.ts";
import type { AwardView, PartyView } from "../../common/protocol/view.ts";
import { AWARD_IDS } from "../../common/protocol/vocabulary.ts";
import { group, type Group } from "../drawing/group.ts";
import { fitsWell, Label, type TextStyle } from "../drawing/label.ts";
import { pop } from "../drawing/motion.ts";
import { sheet } from "../drawing/paint.ts";
import { CENTRE, DEPTH, HEADER_HEIGHT, RIGHT } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { Beam } from "../widgets/beam.ts";
import { confetti } from "../widgets/confetti.ts";
import { avatar } from "../widgets/figure.ts";
import { Header } from "../widgets/header.ts";
import { indexCard } from "../widgets/index-card.ts";
import type { Suspect } from "../widgets/suspect.ts";
import type { Lineup } from "./shared/lineup.ts";
import { Screen } from "./shared/screen.ts";

const [MIDDLE, FLOOR, PITCH] = [680, 984, 236];
const MOST_STEPS = 5;
const STEPS = [
  { height: 250, colour: PALETTE.amber },
  { height: 190, colour: PALETTE.steel },
  { height: 140, colour: "#C98A55" },
] as const;

function step(scene: Phaser.Scene, lineup: Lineup, x: number, seat: Standing): Suspect {
  const { height, colour } = STEPS[seat.rank - 1] ?? STEPS[2];
  const ink = { width: PITCH - 30, colour: PALETTE.ink };
  group(scene, x, FLOOR - height / 2, [
    sheet(scene, PITCH - 8, height, colour),
    new Label(scene, 0, -22, String(seat.rank), { ...ink, font: "headline", size: height * 0.6 }),
    new Label(scene, 0, height / 2 - 28, text.phone.result.points(seat.score), { ...ink, font: "body", size: 32 }),
  ]).setDepth(DEPTH.furniture);
  const spot = { x, y: FLOOR - height, scale: 0.9, pitch: PITCH, bust: false, ceiling: HEADER_HEIGHT };
  if (seat.rank === 1) new Beam(lineup).shineOn({ ...spot, scale: 0.65 });
  return lineup
    .place(seat, spot)
    .wear(seat.rank === 1 ? { name: seat.name, light: "lit", mood: "cheering" } : { name: seat.name });
}

/** Names as many as fit, and counts the rest. */
function namesLabel(
  scene: Phaser.Scene,
  x: number,
  y: number,
  names: string[],
  style: TextStyle,
  sentence = (list: string): string => list,
): Label {
  const naming = (most: number): string => sentence(text.listed(names, most));
  return new Label(scene, x, y, [4, 3].map(naming).find((words) => fitsWell(words, style)) ?? naming(2), style);
}

function awardCard(scene: Phaser.Scene, index: number, { award, count }: AwardView, seats: NamedSeat[]): Group {
  const [width, height] = [520, 176];
  const [left, style] = [132 - width / 2, { width: width - 150, align: "left" } as const];
  const nameStyle = { ...style, font: "name", size: 54, lines: 2, height: 68, colour: PALETTE.ink } as const;
  const names = seats.map((seat) => seat.name);
  const faces = seats.slice(0, 2);
  const place = { x: RIGHT - width / 2, y: 344 + index * (height + 20), width, height };
  return indexCard(scene, place, text.awards[award].title)
    .add([
      ...faces.map((seat, at) =>
        avatar(
          scene,
          66 - width / 2 + (faces.length - 1) * (at - 0.5) * 40,
          26,
          seat.character,
          faces.length > 1 ? 68 : 96,
        ),
      ),
      namesLabel(scene, left, 4, names, { ...nameStyle, typed: names.length === 1 }),
      new Label(scene, left, 60, text.awards[award].deed(count), {
        ...style,
        font: "body",
        size: 30,
        colour: PALETTE.wall,
      }),
    ])
    .setDepth(DEPTH.cards);
}

function awardCards(scene: Phaser.Scene, view: PartyView): Group[] {
  const given = AWARD_IDS.map((id) => view.awards.filter(({ award }) => award === id)).filter((all) => all.length > 0);
  return given.flatMap((all, index) =>
    all[0]
      ? [
          awardCard(
            scene,
            index,
            all[0],
            seatsOf(
              view,
              all.map(({ seatId }) => seatId),
            ),
          ),
        ]
      : [],
  );
}

/** With no points there are no steps, and the party only stands about. */
function standAbout(lineup: Lineup, seats: NamedSeat[], centre: number): void {
  seats.slice(0, MOST_STEPS).forEach((seat, index, { length }) => {
    const x = centre + (index - (length - 1) / 2) * PITCH;
    lineup
      .place(seat, { x, y: FLOOR, scale: 0.9, pitch: PITCH, bust: false, ceiling: HEADER_HEIGHT })
      .wear({ mood: "out" });
  });
}

/** The end of the evening: the top three ranks, and the awards. */
export default class Podium extends Screen {
  override readonly priority = 1;
  private figures!: { rank: number; suspect: Suspect }[];
  private awards!: Group[];

  shows({ phase, podium }: PartyView): boolean {
    return phase === "result" && podium;
  }

  override builtFrom(view: PartyView): unknown {
    return [view.awards, standings(view).map(({ id, character, score }) => [id, character, score])];
  }

  create(): void {
    const { lineup, view } = this;
    lineup.setRoom({ wallTop: HEADER_HEIGHT, floorTop: 890 });
    new Header(this).show(storyOf(view));
    const placed = standings(view).filter((seat) => seat.rank <= STEPS.length && seat.score > 0);
    if (placed.length > 0) confetti(lineup, MIDDLE, 1200);
    else standAbout(lineup, seatsOf(view, view.seatOrder), view.awards.length > 0 ? MIDDLE : CENTRE);
    // The best stand in the middle, and the rest to either side in turn.
    const row = placed
      .slice(0, MOST_STEPS)
      .reduce<Standing[]>((seats, seat, index) => (index % 2 === 1 ? [seat, ...seats] : [...seats, seat]), []);
    this.figures = row.map((seat, index) => ({
      rank: seat.rank,
      suspect: step(this, lineup, MIDDLE + (index - (row.length - 1) / 2) * PITCH, seat),
    }));
    const others = placed.slice(MOST_STEPS).map((seat) => seat.name);
    if (others.length > 0)
      group(this, MIDDLE, 1014, [
        namesLabel(this, 0, 0, others, { font: "body", size: 30, width: 1160 }, text.tv.alsoOnPodium),
      ]);
    this.awards = awardCards(this, view);
  }

  protected draw(_view: PartyView, before: PartyView | null): void {
    if (!before || before.podium) return;
    play(this.figures.length > 0 ? "fanfare" : "gavel");
    for (const { rank, suspect } of this.figures) suspect.dropIn((STEPS.length - rank) * 600);
    this.awards.forEach((card, index) => pop(card, 2000 + index * 450));
  }
}
