import type { Expression, Gaze } from "../../common/art/expressions.ts";

// What eyes do by themselves. It depends only on the time and on a `seed`, which differs from face to face.

const BLINK = { ms: 120, every: 4500, give: 1500 };

/** From 0 to 1, and always the same for the same two numbers. */
function scatter(seed: number, beat: number): number {
  const wave = Math.sin(seed * 127.1 + beat * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Once in every three to six seconds. */
export function isBlinking(seed: number, time: number): boolean {
  const own = time + scatter(seed, -1) * BLINK.every;
  const since = (own % BLINK.every) - scatter(seed, Math.floor(own / BLINK.every)) * BLINK.give;
  return since >= 0 && since < BLINK.ms;
}

const ROVING_MS: Partial<Record<Expression, number>> = { neutral: 1700, glance: 1300, worried: 520 };

/** Where eyes stray when they have nothing to watch, or undefined while they rest. */
export function strayGaze(seed: number, time: number, expression: Expression): Gaze | undefined {
  const pace = ROVING_MS[expression];
  if (!pace) return undefined;
  const luck = scatter(seed + 0.5, Math.floor(time / pace + scatter(seed, -2)));
  const share = expression === "neutral" ? 0.2 : 0.45;
  return luck < share ? [-1, 0.2] : luck > 1 - share ? [1, 0.2] : undefined;
}
