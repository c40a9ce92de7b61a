import type Phaser from "phaser";
import type { Expression } from "../../common/art/expressions.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { SWEAT } from "../../common/art/props.ts";
import { line } from "../../common/art/shapes.ts";
import { GLOVE } from "../../common/art/twist-props.ts";
import { group, type Group } from "../drawing/group.ts";
import { loop, slant, swing } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";

/** What a mood may move: the head about its neck, and the whole figure. Both are at rest when it begins. */
export interface Limbs {
  scene: Phaser.Scene;
  face: Group;
  whole: Group;
  faceY: number;
  /** Where the eyes are, from the feet. */
  eyes: { x: number; y: number }[];
  scale: number;
  /** Differs from suspect to suspect, so that they do not move in step. */
  seed: number;
}

export function sweat({ scene, faceY, scale }: Pick<Limbs, "scene" | "faceY" | "scale">): Group {
  const drops = [-1, 1].map((side) => {
    const drop = group(scene, side * 84 * scale, faceY - 30 * scale, [
      drawing(scene, around(32, 48), SWEAT, scale * 0.8),
    ]).lean(-side * 35);
    loop(
      drop,
      { x: side * 108 * scale, y: faceY + 10 * scale, alpha: 0.2 },
      { duration: 700 + side * 90, ease: "Quad.In" },
    );
    return drop;
  });
  return group(scene, 0, 0, drops);
}

function snore({ scene, faceY, scale }: Limbs): Group {
  const zigzags = ["M-24 10h12l-12 14h12", "M0-22h18l-18 20h18"].flatMap((d) => [
    line(d, 11),
    line(d, 5, PALETTE.mist),
  ]);
  const letters = group(scene, 80 * scale, faceY - 66 * scale, [
    drawing(scene, around(64), zigzags, Math.max(scale, 0.7)),
  ]);
  loop(letters, { y: letters.y - 24, alpha: 0.2 }, { duration: 1800 });
  return letters;
}

function tears({ scene, eyes, scale }: Limbs): Group {
  const drops = eyes.flatMap(({ x, y }) =>
    [0, 1].map((turn) => {
      const side = x > 0 ? 1 : -1;
      const drop = group(scene, x + side * (12 + turn * 12) * scale, y + (24 + turn * 20) * scale, [
        drawing(scene, around(32, 48), SWEAT, scale * 0.5),
      ]).lean(-side * 20);
      loop(
        drop,
        { x: x + side * 56 * scale, y: y + 84 * scale, alpha: 0.3 },
        { duration: 620 - turn * 170, ease: "Quad.In" },
      );
      return drop;
    }),
  );
  return group(scene, 0, 0, drops);
}

/** Two white gloves feel their way along a wall that is not there. */
function gloves({ scene, faceY, scale }: Limbs): Group {
  const pair = [-1, 1].map((side) => {
    const glove = group(scene, side * 108 * scale, faceY + (10 + side * 26) * scale, [
      drawing(scene, around(110), GLOVE, scale * 0.8),
    ]).lean(side * 12);
    swing(glove, { y: faceY + (10 - side * 26) * scale }, { duration: 420, repeatDelay: 260, ease: "Back.Out" });
    return glove;
  });
  return group(scene, 0, 0, pair);
}

const beatOf = (seed: number): number => 1300 + slant(seed, 400);

/** Each sets a suspect moving, and may give something to show around them. */
export const MOODS = {
  still: () => null,
  idle({ face, seed }) {
    swing(face.setAngle(-2.5), { angle: 2.5 }, { duration: beatOf(seed), repeatDelay: beatOf(seed) / 2 });
    return null;
  },
  talking({ face, scale }) {
    swing(face.setAngle(-3), { angle: 4, y: face.y - 7 * scale }, { duration: 320 });
    return null;
  },
  reading({ face, scale }) {
    face.lean(4).setY(face.y + 5 * scale);
    return null;
  },
  miming(limbs) {
    swing(limbs.face.setAngle(-7), { angle: 7 }, { duration: 420, repeatDelay: 260 });
    return gloves(limbs);
  },
  weeping(limbs) {
    swing(limbs.face, { y: limbs.face.y + 4 * limbs.scale }, { duration: 160, repeatDelay: 240 });
    return tears(limbs);
  },
  floating({ whole, scale, seed }) {
    swing(whole.setY(-8 * scale), { y: -26 * scale }, { duration: beatOf(seed) });
    return null;
  },
  nervous(limbs) {
    swing(limbs.face.setX(-1.5 * limbs.scale), { x: 1.5 * limbs.scale }, { duration: 70 });
    return sweat(limbs);
  },
  asleep(limbs) {
    swing(limbs.face.lean(10), { angle: 15 }, { duration: 1600 });
    return snore(limbs);
  },
  cheering({ whole, scale, seed }) {
    swing(whole, { y: -22 * scale }, { duration: beatOf(seed) / 4, ease: "Quad.Out" });
    return null;
  },
  out({ face }) {
    face.lean(-7);
    return null;
  },
} satisfies Record<string, (limbs: Limbs) => Group | null>;

export type Mood = keyof typeof MOODS;

export const EXPRESSION_OF: Record<Mood, Expression> = {
  still: "neutral",
  idle: "neutral",
  talking: "look",
  reading: "look",
  miming: "wide",
  weeping: "sad",
  floating: "look",
  nervous: "worried",
  asleep: "doze",
  cheering: "happy",
  out: "sad",
};
