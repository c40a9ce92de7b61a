import type { Character } from "../../common/protocol/vocabulary.ts";
import type { Frame } from "../drawing/picture.ts";
import { CENTRE, HEADER_HEIGHT, HEIGHT, MARGIN, RIGHT } from "../drawing/screen.ts";
import type { Room } from "../widgets/backdrop.ts";
import type { Spot } from "../widgets/spots.ts";

interface Holder {
  character: Character;
  /** Their height above the floor. */
  shoulders: number;
}

/** Where one suspect stands, where their placard is, and what the lamp lights when it is on them. */
export interface Stand {
  character: Character;
  spot: Spot;
  placard: Frame;
  light: Spot;
  /** The top of the head. */
  crown: number;
}

export const DESK_TOP = 952;
/** Up to this many leave the Inspector room at the right, from `INSPECTOR_LEFT`. */
export const MOST_BESIDE_INSPECTOR = 6;
export const INSPECTOR_LEFT = 1530;
const MOST_IN_ONE_ROW = 8;
/** Just below the question. */
const CEILING = 262;
const FLOOR = 934;
/** Above the shoulders, at full size. */
const HEAD_HEIGHT = 138;
const LEDGES = [604, DESK_TOP - 4];

export function placardRoom(count: number): Room {
  const desk: [number, number] = [DESK_TOP, HEIGHT];
  const [upper = 0] = LEDGES;
  return count <= MOST_IN_ONE_ROW
    ? { wallTop: HEADER_HEIGHT, floorTop: 894, benches: [desk] }
    : { wallTop: HEADER_HEIGHT, floorTop: DESK_TOP, benches: [[upper + 2, upper + 14], desk] };
}

function oneRow(holders: Holder[], hasInspector: boolean): Stand[] {
  const count = holders.length;
  const right = hasInspector && count <= MOST_BESIDE_INSPECTOR ? INSPECTOR_LEFT - 10 : RIGHT;
  const pitch = Math.min(350, Math.floor((right - MARGIN) / count));
  const centre = Math.min(CENTRE, right - (pitch * count) / 2);
  const scale = Math.min(1.24, pitch / 208);
  const width = Math.min(pitch - 20, 280);
  return holders.map(({ character, shoulders }, place) => {
    const x = Math.round(centre + (place - (count - 1) / 2) * pitch);
    const spot = { x, y: FLOOR, scale, pitch, bust: false, ceiling: CEILING };
    const top = Math.round(FLOOR - (shoulders - 52) * scale);
    return {
      character,
      spot,
      light: spot,
      crown: top - (52 + HEAD_HEIGHT) * scale,
      placard: { left: x - width / 2, top, width, height: Math.round(192 * scale + 8) },
    };
  });
}

function twoRows(holders: Holder[]): Stand[] {
  const longest = Math.ceil(holders.length / 2);
  const pitch = Math.min(280, Math.floor((RIGHT - MARGIN) / longest));
  const [width, height] = [Math.min(pitch - 10, 230), 184];
  return LEDGES.flatMap((ledge, row) => {
    const inRow = holders.slice(row * longest, (row + 1) * longest);
    return inRow.map(({ character }, place) => {
      const x = Math.round(CENTRE + (place - (inRow.length - 1) / 2) * pitch);
      const top = ledge - height;
      // The placard hides where the coat is cut off.
      const spot = { x, y: top + 86, scale: 0.7, pitch, bust: true, ceiling: ledge - 352 };
      return {
        character,
        spot,
        light: { ...spot, y: ledge },
        crown: top - 25 - HEAD_HEIGHT * spot.scale,
        placard: { left: x - width / 2, top, width, height },
      };
    });
  });
}

/** One row at full length, or two from the chest up. */
export function standsFor(holders: Holder[], hasInspector: boolean): Stand[] {
  return holders.length <= MOST_IN_ONE_ROW ? oneRow(holders, hasInspector) : twoRows(holders);
}
