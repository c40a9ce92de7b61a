import type { Character, PowerId } from "../protocol/vocabulary.ts";
import { CAST, HEAD } from "./cast.ts";
import { EYES } from "./eyes.ts";
import { PALETTE } from "./palette.ts";
import { bothSides, box, inked, line, type Shape } from "./shapes.ts";
import { GHOST_WHITE, halfHeart, JESTER_CAP } from "./twist-props.ts";

/** What a twist has someone wear, once the whole room knows of it. */
export type Costume = PowerId | "ghost";

/** Shapes, and where they go from the neck. */
export interface Worn {
  shapes: Shape[];
  x: number;
  y: number;
  scale: number;
}

/** The top of each skull, between the ears, in the icon's own square. */
const CROWNS: Record<Character, number> = {
  fox: 7.5,
  frog: 2.5,
  panda: 5.5,
  "pig-face": 4.5,
  raccoon: 8.5,
  lion: 4,
  "rabbit-face": 9,
  "cat-face": 8,
  "dog-face": 4,
  koala: 6.5,
  "tiger-face": 4.5,
  "monkey-face": 5,
  "cow-face": 5.5,
  "mouse-face": 12.5,
  bear: 5.5,
  wolf: 6.5,
  hamster: 9,
  "polar-bear": 5.5,
  chicken: 6,
  unicorn: 5,
};

const UNIT = HEAD.size / HEAD.iconSize;
const fromNeck = (y: number): number => (y - HEAD.iconSize / 2) * UNIT - HEAD.aboveShoulders;
export const crownOf = (character: Character): number => fromNeck(CROWNS[character]);
const POWDER = "#F7F4EC";

function wig(sides: number[]): Shape[] {
  const curl = (x: number, y: number): Shape[] => [
    inked(box(x - 21, y - 14, 42, 28, 14), POWDER, 4),
    line(`M${x + 8} ${y - 4}a6 6 0 1 0-6 9`, 3, PALETTE.steel),
  ];
  return [
    ...sides.flatMap((s) => [124, 100, 76, 52, 28].flatMap((y) => curl(s * (68 + y / 9), y))),
    inked("M-72 22Q-74-26-26-26Q-8-26 0-18Q8-26 26-26Q74-26 72 22Q30 22 0 8Q-30 22-72 22Z", POWDER, 4.5),
    line("M0-18V8M-14-4Q-36-12-54 4M14-4Q36-12 54 4", 3, PALETTE.steel),
  ];
}

const BERET: Shape[] = [
  line("M8-26l5-15", 13),
  line("M8-26l5-15", 5, PALETTE.red),
  inked("M-50 10Q-72-16-22-27Q40-38 76-4Q86 16 52 20Z", PALETTE.red, 4.5),
  inked("M-50 6Q0-2 54 14L52 24Q0 8-48 17Z", "#26343C", 4),
];

function mask(xs: number[], radius: number): Shape[] {
  const [left, right] = [(Math.min(...xs) - radius * 1.9 - 16) * UNIT, (Math.max(...xs) + radius * 1.9 - 16) * UNIT];
  const [half, middle] = [radius * 1.6 * UNIT, (left + right) / 2];
  return [
    inked(`M${right - 4} 0q28-34 58-24q-14 22-58 24q36 0 48 28q-32 4-48-28Z`, PALETTE.red, 4),
    inked(
      `M${left} ${-half}Q${middle} ${-half * 0.8} ${right} ${-half}Q${right + 8} ${half} ${right - 24} ${half}L${middle} ${half * 0.6}L${left + 24} ${half}Q${left - 8} ${half} ${left} ${-half}Z`,
      PALETTE.red,
      4,
    ),
  ];
}

/** What goes over the head and under its eyes. */
export function headwear(character: Character, costume: Costume): Worn {
  const { xs, y, radius } = EYES[character];
  const crown = crownOf(character);
  const worn: Record<Costume, Partial<Worn>> = {
    judge: { shapes: wig(xs.length > 1 ? [-1, 1] : [1]) },
    mime: { shapes: BERET },
    jester: { shapes: JESTER_CAP, y: crown - 30, scale: 1.45 },
    avenger: { shapes: mask(xs, radius), y: fromNeck(y) },
    lover: { shapes: bothSides((s) => [inked(halfHeart(s), PALETTE.red, 8)]), x: 62, y: crown - 6, scale: 0.55 },
    ghost: {},
  };
  return { shapes: [], x: 0, y: crown, scale: 1, ...worn[costume] };
}

/** In place of the coat. Like a coat it is drawn from the floor, which it does not reach. */
export function shroudShapes(character: Character): Shape[] {
  const top = -CAST[character].shoulders;
  const hem = "q-12 30-28 4q-14-24-28 2q-14 26-28 0q-14-26-28-2q-18 30-34 8q-10-10-22-4";
  return [
    inked(
      `M-44 ${top}H44Q84 ${top + 10} 80 ${top + 110}Q74-130 78-70${hem}Q-70-120-80 ${top + 110}Q-84 ${top + 10}-44 ${top}Z`,
      GHOST_WHITE,
    ),
    line("M-32-84q8-30 4-54M34-84q-4-26 0-48", 4, PALETTE.mist),
  ];
}
