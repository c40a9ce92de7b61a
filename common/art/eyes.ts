import type { Character } from "../protocol/vocabulary.ts";
import { EXPRESSIONS, type Expression, type Gaze } from "./expressions.ts";
import { PALETTE } from "./palette.ts";
import { ellipse, inked, line, type Shape } from "./shapes.ts";

/** Where each head has its eyes, in the icon's own square. A head with one eye is in profile, facing left. */
export const EYES: Record<Character, { xs: number[]; y: number; radius: number; lid: string }> = {
  fox: { xs: [11.9, 19.1], y: 17, radius: 3, lid: "#E0621A" },
  frog: { xs: [9.5, 22.5], y: 8.5, radius: 3.7, lid: "#00A855" },
  panda: { xs: [11.4, 20.6], y: 15.9, radius: 2.9, lid: "#9A8FCB" },
  "pig-face": { xs: [11.9, 20.1], y: 14.4, radius: 3.1, lid: "#E56572" },
  raccoon: { xs: [11.7, 20.3], y: 18.2, radius: 2.9, lid: "#9B9B9B" },
  lion: { xs: [12, 20], y: 13.5, radius: 2.9, lid: "#E08A1E" },
  "rabbit-face": { xs: [12, 20], y: 17.2, radius: 3, lid: "#A99CBB" },
  "cat-face": { xs: [11.7, 20.3], y: 17, radius: 3.1, lid: "#E58A1C" },
  "dog-face": { xs: [12.6, 19.4], y: 12.4, radius: 2.9, lid: "#D39A52" },
  koala: { xs: [9.7, 22.3], y: 16.3, radius: 2.9, lid: "#777777" },
  "tiger-face": { xs: [11.8, 20.2], y: 14.6, radius: 2.9, lid: "#E0621A" },
  "monkey-face": { xs: [12.6, 19.4], y: 14.1, radius: 2.9, lid: "#C47A66" },
  "cow-face": { xs: [12, 20], y: 13.6, radius: 2.9, lid: "#A3A3A3" },
  "mouse-face": { xs: [12.1, 19.9], y: 21.1, radius: 2.9, lid: "#A99CBB" },
  bear: { xs: [11.8, 20.2], y: 15.2, radius: 3, lid: "#85503E" },
  wolf: { xs: [11.9, 20.1], y: 15, radius: 3, lid: "#777777" },
  hamster: { xs: [11.8, 20.2], y: 18.3, radius: 3, lid: "#D68A3C" },
  "polar-bear": { xs: [11.8, 20.2], y: 15.3, radius: 3, lid: "#C5CCD6" },
  chicken: { xs: [14], y: 16.3, radius: 3.5, lid: "#D5D2CC" },
  unicorn: { xs: [12], y: 13.6, radius: 2.9, lid: "#C5A3E8" },
};

/** An eye's height for each unit of its width. */
const TALL = 1.18;
const slopeOf = (degrees: number): number => Math.tan((degrees * Math.PI) / 180);

/** The part of an eye above (`side` -1) or below (1) a line that covers `share` of it. A path of its own needs no clipping. */
function lidPath(x: number, y: number, r: number, share: number, slope: number, side: number): string {
  const [level, m] = [side * (1 - 2 * share), slope / TALL];
  const spread = Math.sqrt(Math.max(0, 1 + m * m - level * level));
  const [from, to] = [-1, 1].map((end) => {
    const across = (end * spread - m * level) / (1 + m * m);
    return `${x + across * r} ${y + (level + m * across) * r * TALL}`;
  });
  return `M${from}A${r} ${r * TALL} 0 ${Number(share > 0.5)} ${Number(side < 0)} ${to}Z`;
}

/** Eyes and brows, to lay over the icon's own. Without a `gaze` they look where the expression does. */
export function eyeShapes(character: Character, expression: Expression, gaze?: Gaze): Shape[] {
  const { xs, y, radius, lid: skin } = EYES[character];
  const { lid, tilt = 0, lower = 0, pupil = 0.52, size = 1, look = [0, 0], lift, frown } = EXPRESSIONS[expression];
  const isSmiling = lid === 1 && lower > 0;
  const r = radius * size;
  const h = r * TALL;
  const [across, down] = [gaze?.[0] ?? look[0], Math.max(gaze?.[1] ?? look[1], 2 * lid - 0.6)];
  const reach = Math.min(0.6, 1.02 - pupil) / Math.max(1, Math.hypot(across, down));
  return xs.flatMap((x, index) => {
    const toNose = index === 0 && xs.length > 1 ? 1 : -1;
    const white = ellipse(x, y, r, h);
    const [px, py] = [x + across * reach * r, y + down * reach * h];
    const ball =
      lid === 1
        ? [
            { d: white, fill: skin },
            line(
              `M${x - r * 0.9} ${y + h * 0.2}q${r * 0.9} ${h * (isSmiling ? -1.2 : 0.8)} ${r * 1.8} 0`,
              isSmiling ? 1.2 : 0.85,
            ),
          ]
        : [
            { d: white, fill: "#FFFFFF" },
            { d: ellipse(px, py, pupil * r), fill: PALETTE.ink },
            { d: ellipse(px - pupil * r * 0.35, py - pupil * r * 0.35, pupil * r * 0.27), fill: "#FFFFFF" },
            ...(lower > 0 ? [inked(lidPath(x, y, r, lower, 0, 1), skin, 0.62)] : []),
            ...(lid > 0 ? [inked(lidPath(x, y, r, lid, toNose * slopeOf(tilt), -1), skin, 0.7)] : []),
          ];
    // The brow on the far side of a sidelong look is the one that rises.
    const brow = across < 0 ? 1 - index : index;
    const [half, browY] = [0.76 * radius, y - h - (0.36 + (lift[brow] ?? lift[0])) * r];
    const drop = half * toNose * slopeOf(frown[brow] ?? frown[0]);
    return [
      ...ball,
      ...(isSmiling ? [] : [line(white, 0.62)]),
      line(`M${x - half} ${browY - drop}Q${x} ${browY - 0.9} ${x + half} ${browY + drop}`, 1.05),
    ];
  });
}
