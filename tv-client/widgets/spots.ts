import { CENTRE, HEADER_HEIGHT } from "../drawing/screen.ts";
import type { Room } from "./backdrop.ts";

/** Where one suspect stands. */
export interface Spot {
  x: number;
  /** The floor, or for a bust the ledge that it rises from. */
  y: number;
  scale: number;
  /** From one suspect to the next. */
  pitch: number;
  bust: boolean;
  /** Where the lamp hangs. */
  ceiling: number;
}

/** The place on the bench below a suspect. */
export interface CardPlace {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Row = Omit<Spot, "x">;

/** Shares `count` suspects evenly between the rows, each row centred. */
function fill(rows: Row[], count: number, centre: number): Spot[] {
  return rows.flatMap((row, index) => {
    const inRow = Math.floor(count / rows.length) + Number(index < count % rows.length);
    return Array.from({ length: inRow }, (_, place) => ({
      ...row,
      x: Math.round(centre + (place - (inRow - 1) / 2) * row.pitch),
    }));
  });
}

const ONE_ROW_UP_TO = 10;
const ROW_WIDTH = 1730;

export function matchRoom(count: number): Room {
  if (count <= ONE_ROW_UP_TO) return { wallTop: HEADER_HEIGHT, floorTop: 764, benches: [[834, 1080]] };
  return {
    wallTop: HEADER_HEIGHT,
    floorTop: 920,
    benches: [
      [502, 614],
      [920, 1080],
    ],
  };
}

/** As large, and as far apart, as the screen has room for. */
function sizeFor(count: number): { scale: number; pitch: number } {
  if (count <= 6) return { scale: 1.05, pitch: 272 };
  if (count <= 8) return { scale: 1, pitch: 216 };
  const inRow = count > ONE_ROW_UP_TO ? Math.ceil(count / 2) : ONE_ROW_UP_TO;
  return { scale: 0.8, pitch: Math.floor(ROW_WIDTH / inRow) };
}

export function matchSpots(count: number): Spot[] {
  const size = sizeFor(count);
  if (count <= ONE_ROW_UP_TO) return fill([{ ...size, y: 800, bust: false, ceiling: HEADER_HEIGHT }], count, CENTRE);
  const rows = [
    { ...size, y: 498, bust: true, ceiling: HEADER_HEIGHT },
    { ...size, y: 916, bust: true, ceiling: 618 },
  ];
  return fill(rows, count, CENTRE);
}

export function cardPlace({ x, y, pitch, bust }: Spot): CardPlace {
  return bust ? { x, y: y + 66, width: pitch - 12, height: 84 } : { x, y: 946, width: pitch - 16, height: 156 };
}

export const DOCK_CENTRE = 716;

/** Left of the Judge or the Avenger: those whom they choose from, in one row at full length or in rows of busts. */
export function dock(count: number): { room: Room; spots: Spot[] } {
  const [centre, width] = [DOCK_CENTRE, 1240];
  if (count <= 7) {
    const pitch = Math.min(300, Math.floor(width / count));
    const row = { y: 800, scale: Math.min(1.05, pitch / 220), pitch, bust: false, ceiling: HEADER_HEIGHT };
    return { room: matchRoom(count), spots: fill([row], count, centre) };
  }
  const [ledges, scale, height] = count <= 14 ? [[560, 940], 0.8, 340] : [[460, 730, 1000], 0.7, 240];
  const pitch = Math.floor(width / Math.ceil(count / ledges.length));
  const rows = ledges.map((y) => ({ y, scale, pitch, bust: true, ceiling: y - height }));
  const benches = ledges.map((y, row): [number, number] => [y + 4, row === ledges.length - 1 ? 1080 : y + 26]);
  return { room: { wallTop: HEADER_HEIGHT, floorTop: 1000, benches }, spots: fill(rows, count, centre) };
}

export const LOBBY_ROOM: Room = { wallTop: 290, floorTop: 766, benches: [[830, 1080]] };

export const MOST_BESIDE_HELP = 6;

/** At the left of the lobby, leaving the rest of the wall to the help. */
export function spotsBesideHelp(count: number): Spot[] {
  const rows = lobbySpots(count <= 3 ? 7 : 14);
  return rows.filter((_, place) => place % 7 < 3).slice(0, count);
}

/** Beside the poster: one row at full length, then two and three rows of busts. */
export function lobbySpots(count: number): Spot[] {
  const [centre, pitch] = [712, 176];
  if (count <= 7) return fill([{ y: 800, scale: 0.8, pitch, bust: false, ceiling: LOBBY_ROOM.wallTop }], count, centre);
  const [ledges, scale, height] = count <= 14 ? [[560, 826], 0.75, 268] : [[470, 648, 826], 0.48, 178];
  return fill(
    ledges.map((y) => ({ y, scale, pitch, bust: true, ceiling: y - height })),
    count,
    centre,
  );
}
