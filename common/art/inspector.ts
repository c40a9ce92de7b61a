import { PALETTE } from "./palette.ts";
import { bothSides, ellipse, inked, line, type Shape } from "./shapes.ts";

// The Inspector, an owl. The origin is between his eyes, and his desk is at y = 300.

const [WHITE, BUFF, BROWN, DARK, FELT] = ["#FFFFFF", "#EBD3A5", "#9A6B47", "#74492F", "#4B5F70"];
const EYE = { x: 62, radius: 47 };

export const BODY: Shape[] = [
  inked("M-110 70Q-178 96-186 190L-190 420H190L186 190Q178 96 110 70Z", PALETTE.cream, 7),
  inked("M-96 74Q-134 84-140 110Q-112 200-132 420H132Q112 200 140 110Q134 84 96 74L0 250Z", "#26343C", 7),
  inked("M-62 90L0 252L62 90Z", PALETTE.cream),
  inked("M-48 96L-2 160L46 96Z", BUFF),
  line("M-16 126q6 9 12 0q6 9 12 0", 3.5, DARK),
  inked("M-6 175L-4 253L24 273L41 242L13 172Z", PALETTE.red),
  inked("M-17 155L15 149L14 176L-6 180Z", PALETTE.red),
  inked("M-76 96L-46 96L-8 156L-52 168Z", WHITE),
  inked("M76 96L46 96L10 152L62 158Z", WHITE),
  inked("M-82 188Q-72 197-60 194L-60 218Q-62 234-82 242Q-102 234-104 218L-104 194Q-92 197-82 188Z", PALETTE.amber, 4.5),
  line("M-92 210L-72 210M-89 220L-75 220", 4, PALETTE.leather),
];

/** One props up his cheek, and the other guards his mug. */
export const WINGS: Shape[] = [
  line("M-156 150Q-206 210-204 270", 72),
  line("M-156 150Q-206 210-204 270", 58, PALETTE.cream),
  inked(
    "M-238 286Q-244 240-232 214L-246 204Q-226 190-222 168L-236 154Q-212 142-206 116Q-214 56-180 14Q-162 36-166 66Q-156 48-134 42Q-128 68-140 92Q-122 78-96 84Q-102 130-138 152Q-146 230-170 292Q-204 314-238 286Z",
    DARK,
    6,
  ),
  line("M-166 66Q-170 90-178 108M-140 92Q-148 108-160 122", 4.5),
  line("M-196 166q8 14 18 2M-180 192q8 14 18 2M-210 200q8 14 18 2", 4.5, BROWN),
  inked("M-244 238L-152 250L-162 296Q-204 318-246 292Z", WHITE, 6),
  line("M158 150Q214 220 206 268", 72),
  line("M158 150Q214 220 206 268", 58, PALETTE.cream),
  inked("M232 246Q246 300 190 302H112Q88 296 108 284Q80 274 108 264Q90 248 122 244L176 240Z", DARK, 6),
  line("M108 284H150M108 264H150", 4.5),
  inked("M171 240L238 233L241 256L173 263Z", WHITE),
  line("M114 232Q148 232 142 258Q138 276 112 274", 19),
  line("M114 232Q148 232 142 258Q138 276 112 274", 9, PALETTE.mist),
  inked("M34 212L118 212L118 286Q118 302 102 302L50 302Q34 302 34 286Z", PALETTE.mist, 6),
  inked(ellipse(76, 212, 42, 10), PALETTE.desk),
  { d: "M37 244L115 244L115 262L37 262Z", fill: PALETTE.red },
  line("M52 222L52 236", 7, PALETTE.deskEdge),
];

const FEATHERS: Shape[] = [
  inked(
    "M-128-80Q-160-30-156 20L-174 40L-150 48L-162 74L-130 76L-132 100L-96 96Q0 136 96 96L132 100L130 76L162 74L150 48L174 40L156 20Q160-30 128-80Q0-140-128-80Z",
    BROWN,
    7,
  ),
  inked(
    "M0-34Q-30-74-80-66Q-136-50-134 14Q-130 84-62 92Q-20 94 0 108Q20 94 62 92Q130 84 134 14Q136-50 80-66Q30-74 0-34Z",
    BUFF,
  ),
];

const HAT: Shape[] = [
  inked("M-104-83L-93-175Q-88-200-58-195L-5-184L46-201Q76-208 83-184L104-93Z", FELT, 7),
  { d: "M46-197Q74-204 80-182L100-97L66-95Z", fill: "#364754" },
  line("M-5-184Q-10-164-25-151", 5),
  inked("M41-172L80-165L70-114L31-121Z", PALETTE.cream, 4.5),
  line("M48-158L68-154M46-148L62-145", 3.5, PALETTE.red),
  inked("M-100-119Q-1-112 96-129L104-93L-104-83Z", PALETTE.ink, 6),
  inked("M-176-75Q-151-102-100-95Q0-86 99-105Q149-118 176-93Q121-64 1-60T-176-75Z", FELT, 7),
];

export interface Look {
  /** How far down his lids are: from -40, wide open, to 47, shut. */
  lid: number;
  /** From -16, to the left, to 16. */
  gaze: number;
  /** From 0, shut, to 18. */
  beak: number;
  /** How far each brow is raised, left and right: from -6 to 18. */
  brows: [number, number];
}

export const DEADPAN: Look = { lid: 3, gaze: 0, beak: 0, brows: [0, 0] };

function eye(side: number, { lid, gaze }: Look): Shape[] {
  const [x, { radius }] = [side * EYE.x, EYE];
  const half = Math.sqrt(Math.max(0, radius ** 2 - lid ** 2));
  const lowered = `M${x - half} ${lid}A${radius} ${radius} 0 ${lid > 0 ? 1 : 0} 1 ${x + half} ${lid}Z`;
  return [
    line(`M${x - 38} 50q38 22 76 0`, 4.5, DARK),
    { d: ellipse(x, 9, 49), fill: "#B99A86" },
    { d: ellipse(x, 0, radius), fill: WHITE },
    inked(ellipse(x + gaze, 12, 28), PALETTE.amber, 3),
    { d: ellipse(x + gaze, 12, 17), fill: PALETTE.ink },
    { d: ellipse(x + gaze - 7, 12, 4), fill: WHITE },
    ...(lid < radius
      ? [inked(lowered, DARK, 7)]
      : [inked(ellipse(x, 0, radius), DARK), line(`M${x - 45} 8q45 36 90 0`, 8)]),
    line(ellipse(x, 0, radius), 6),
  ];
}

function beak(open: number): Shape[] {
  return [
    inked(`M-21 48H21L16 ${70 + open}H-16Z`, "#5B1512", 4),
    inked(`M-21 ${54 + open}q21 20 42 0q-3 28-21 34q-18-6-21-34Z`, PALETTE.amberShadow),
    inked(
      `M0 ${10 - open / 3}q24 10 26 36q-10 16-26 ${38 - open / 2}q-16 ${open / 2 - 22}-26 ${open / 2 - 38}q2-26 26-36Z`,
      PALETTE.amber,
    ),
    line(`M-9 ${30 - open / 3}q-4 8-3 16`, 4, "#FFF3C9"),
  ];
}

function brow(side: number, raised: number): Shape[] {
  // Drawn for the right, and lifted most at the nose.
  const placed = (d: string): string =>
    d.replace(/(\d+) (-\d+)/g, (_, x, y) => `${side * Number(x)} ${Number(y) - raised * (1.2 - Number(x) / 250)}`);
  const tuft =
    "M8 -40Q40 -72 96 -70Q140 -70 184 -106Q182 -82 166 -70L188 -72Q172 -48 148 -46L160 -38Q120 -30 92 -44Q50 -52 14 -24Z";
  return [inked(placed(tuft), PALETTE.cream, 6), line(placed("M104 -58Q128 -56 148 -64"), 3.5)];
}

/** It reaches 192 to either side, 212 up and 122 down. */
export function inspectorHead(look: Look = DEADPAN): Shape[] {
  return [
    ...FEATHERS,
    ...bothSides((side) => eye(side, look)),
    ...beak(look.beak),
    ...HAT,
    ...brow(-1, look.brows[0]),
    ...brow(1, look.brows[1]),
  ];
}
