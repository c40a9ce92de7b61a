import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { text } from "../../common/locales/text.ts";
import { joined } from "../../common/present/story.ts";
import type { Standing } from "../../common/protocol/read-view.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { sheet } from "../drawing/paint.ts";
import { DEPTH, HEADER_HEIGHT } from "../drawing/screen.ts";
import type { Spot } from "../widgets/spots.ts";

export const [MIDDLE, FLOOR, PITCH] = [680, 960, 236];

const STEPS = [
  { height: 236, colour: PALETTE.amber },
  { height: 180, colour: PALETTE.steel },
  { height: 134, colour: "#C98A55" },
] as const;
export const LOWEST_RANK = STEPS.length;
const [STAND_WIDTH, STAND_HEIGHT, LEDGE] = [1168, 750, 40];
const MOST_IN_A_TIER = 7;
export const MOST_IN_THE_STAND = 22;

export interface Places {
  spots: Spot[];
  /** What they stand on. */
  furniture: Group;
}

const stepOf = ({ rank }: Standing): (typeof STEPS)[number] => STEPS[rank - 1] ?? STEPS[2];

/** The best in the middle, and the rest to either side in turn. */
function steps(scene: Phaser.Scene, seats: Standing[]): Places {
  const row = seats.reduce<Standing[]>((all, seat, index) => (index % 2 === 1 ? [seat, ...all] : [...all, seat]), []);
  const pitch = Math.min(PITCH, Math.floor(STAND_WIDTH / row.length));
  const xOf = (seat: Standing): number => MIDDLE + (row.indexOf(seat) - (row.length - 1) / 2) * pitch;
  const ink = { width: pitch - 22, colour: PALETTE.ink };
  const blocks = seats.map((seat) => {
    const { height, colour } = stepOf(seat);
    return group(scene, xOf(seat), FLOOR - height / 2, [
      sheet(scene, pitch - 8, height, colour),
      new Label(scene, 0, -22, String(seat.rank), { ...ink, font: "headline", size: height * 0.6 }),
      new Label(scene, 0, height / 2 - 28, text.phone.result.points(seat.score), { ...ink, font: "body", size: 32 }),
    ]);
  });
  const size = { scale: Math.min(0.9, pitch / 215), pitch, bust: false, ceiling: HEADER_HEIGHT };
  return {
    spots: seats.map((seat) => ({ ...size, x: xOf(seat), y: FLOOR - stepOf(seat).height })),
    furniture: group(scene, 0, 0, blocks),
  };
}

function evenly(seats: Standing[]): Standing[][] {
  const count = Math.ceil(seats.length / MOST_IN_A_TIER);
  const cut = (tier: number): number => Math.floor((tier * seats.length) / count);
  return Array.from({ length: count }, (_, tier) => seats.slice(cut(tier), cut(tier + 1)));
}

/** Tiers of busts, the best at the top. Only the last rank can be a crowd, so those before it share a tier. */
function stand(scene: Phaser.Scene, seats: Standing[]): Places {
  const lastRank = Math.max(...seats.map(({ rank }) => rank));
  const tiers = [seats.filter(({ rank }) => rank < lastRank), seats.filter(({ rank }) => rank === lastRank)].flatMap(
    evenly,
  );
  const height = Math.min(330, STAND_HEIGHT / tiers.length);
  const scale = Math.min(0.78, (height - LEDGE - 82) / 190);
  const furniture = group(scene, 0, 0, []);
  const spots = tiers.flatMap((tier, level) => {
    const pitch = Math.min(PITCH, Math.floor(STAND_WIDTH / tier.length));
    const y = Math.round(FLOOR - LEDGE - (tiers.length - 1 - level) * height);
    const xOf = (place: number): number => Math.round(MIDDLE + (place - (tier.length - 1) / 2) * pitch);
    tier.forEach((seat, place) => {
      if (tier[place - 1]?.rank === seat.rank) return;
      const count = tier.filter(({ rank }) => rank === seat.rank).length;
      const words = joined(text.tvNight.ranks[seat.rank - 1] ?? "", text.phone.result.points(seat.score));
      furniture.add(
        group(scene, xOf(place + (count - 1) / 2), y + LEDGE / 2 - 4, [
          sheet(scene, count * pitch - 4, LEDGE, stepOf(seat).colour),
          new Label(scene, 0, 0, words, { font: "body", size: 30, width: count * pitch - 20, colour: PALETTE.ink }),
        ]),
      );
    });
    return tier.map((_, place) => ({ x: xOf(place), y, scale, pitch, bust: true, ceiling: y - height + LEDGE }));
  });
  return { spots, furniture };
}

/** A place for each of these seats, which come best first. */
export function podiumPlaces(scene: Phaser.Scene, seats: Standing[]): Places {
  const places = (seats.length > MOST_IN_A_TIER ? stand : steps)(scene, seats);
  places.furniture.setDepth(DEPTH.furniture);
  return places;
}
