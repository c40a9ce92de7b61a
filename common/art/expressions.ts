/** Where eyes look: right and down, each from -1 to 1. */
export type Gaze = readonly [number, number];

interface Features {
  /** The shares of the eye that are covered from above and from below. Shut eyes with a `lower` lid smile. */
  lid: number;
  lower?: number;
  /** Degrees by which the lid, and each brow, drops towards the nose. */
  tilt?: number;
  frown: readonly [number] | readonly [number, number];
  /** How far each brow is raised, and the sizes of pupil and eye, in the eye's half-widths. */
  lift: readonly [number] | readonly [number, number];
  pupil?: number;
  size?: number;
  look?: Gaze;
}

const FEATURES = {
  neutral: { lid: 0.33, look: [0, 0.35], lift: [0], frown: [0] },
  blink: { lid: 1, lift: [-0.12], frown: [2] },
  look: { lid: 0.12, lift: [0.2], frown: [-6] },
  glance: { lid: 0.46, look: [1, 0.45], lift: [0.35, -0.2], frown: [-12, 10] },
  glare: { lid: 0.42, tilt: 20, lower: 0.16, pupil: 0.44, look: [0, 0.25], lift: [-0.42], frown: [24] },
  wide: { lid: 0, pupil: 0.27, size: 1.14, lift: [0.4], frown: [-10] },
  worried: { lid: 0.17, tilt: -22, pupil: 0.38, size: 1.05, look: [0, 0.1], lift: [0.15], frown: [-26] },
  doze: { lid: 1, lift: [0.15], frown: [-18] },
  happy: { lid: 1, lower: 1, lift: [0.3], frown: [-10] },
  sad: { lid: 0.42, tilt: -20, pupil: 0.58, look: [0, 0.7], lift: [0], frown: [-28] },
  smug: { lid: 0.48, lower: 0.14, look: [0, 0.3], lift: [0.45, -0.1], frown: [-8, 6] },
} satisfies Record<string, Features>;

export type Expression = keyof typeof FEATURES;
export const EXPRESSIONS: Record<Expression, Features> = FEATURES;
