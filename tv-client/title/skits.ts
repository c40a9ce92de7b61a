import { BOLT, GAVEL, HEART } from "../../common/art/twist-props.ts";
import { mediumOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { TwistId } from "../../common/protocol/vocabulary.ts";
import { halt, loop, moveTo, pop, swing } from "../drawing/motion.ts";
import * as props from "./props.ts";
import { SKETCH_SKIT } from "./sketch-skit.ts";
import { SPOTLIGHTS } from "./spotlights.ts";
import type { Skit, Stage } from "./stage.ts";

// Each acts out its twist's rule in about three seconds, with no words.

const [LEFT, RIGHT] = [
  [-1, 0.2],
  [1, 0.2],
] as const;
const HOP = { duration: 150, ease: "Quad.Out" };

function lovers(stage: Stage): void {
  const shy = stage.actor(150, { expression: "worried", gaze: LEFT, tilt: 6, left: [-112, -160], sweats: true });
  const bold = stage.actor(-150, { expression: "smug", gaze: RIGHT, tilt: 10, left: [-74, -140], right: [112, -160] });
  const cuffs = stage.prop(0, -172, props.HANDCUFFS, { span: 160 });
  const hearts = [0.62, 0.4].map((scale, index) => stage.prop(index * 26 - 8, -400 - index * 76, HEART, { scale }));
  hearts.forEach((heart, index) => swing(heart, { y: heart.y - 18 }, { duration: 420 + index * 90 }));
  stage.at(900, () => shy.pose({ expression: "happy", tilt: -10, sweats: false }));
  stage.at(1900, () => {
    bold.pose({ expression: "wide", tilt: 0, left: [-120, -400], right: [120, -400] });
    moveTo(bold, { y: 236 }, { duration: 200, ease: "Quad.In" });
    shy.pose({ expression: "wide", gaze: [-1, 1], tilt: -4, sweats: true });
  });
  stage.at(2650, () => {
    for (const thing of [bold, shy, cuffs]) moveTo(thing, { y: thing.y + 620 }, { duration: 260, ease: "Quad.In" });
  });
}

function avenger(stage: Stage): void {
  const victim = stage.actor(-170, { expression: "wide", gaze: RIGHT, tilt: -8, sweats: true, left: [-124, -330] });
  const hooked = stage.actor(
    130,
    { expression: "glare", gaze: LEFT, tilt: -8, left: [-236, -262], right: [128, -350] },
    "avenger",
  );
  stage.prop(0, -150, props.CROOK, { span: 790, on: hooked });
  const bolt = stage.prop(-20, -470, BOLT).lean(14);
  swing(hooked, { x: 148 }, { duration: 220 }, 4);
  swing(victim, { x: -154 }, { duration: 220 }, 4);
  stage.at(1500, () => hooked.pose({ expression: "smug", tilt: 6 }));
  stage.at(2500, () => {
    bolt.setVisible(false);
    for (const actor of [hooked, victim]) moveTo(halt(actor), { x: actor.x + 800 }, { duration: 500, ease: "Back.In" });
  });
}

function ghosts(stage: Stage): void {
  const living = stage.actor(196, { expression: "worried", gaze: [-1, -0.4], sweats: true }, undefined, 0.92);
  const ballot = stage.prop(0, -300, props.BALLOT).lean(10);
  const ghost = stage
    .actor(-170, { expression: "smug", gaze: RIGHT, tilt: 8, right: [146, -290] }, "ghost", 0.92)
    .setY(-40);
  stage.prop(14, -456, props.HALO, { on: ghost }).lean(8);
  stage.prop(0, -90, props.BALLOT_BOX, { span: 190 });
  swing(ghost, { y: -62 }, { duration: 650 });
  stage.at(1000, () => moveTo(ballot, { y: -120 }, { duration: 450, ease: "Quad.In" }));
  stage.at(1800, () => {
    ghost.pose({ expression: "happy", tilt: -6, left: [-130, -340], right: [130, -340] });
    living.pose({ expression: "wide", tilt: 10, left: [-110, -370], right: [110, -370] });
    swing(living, { y: -70 }, HOP, 2);
  });
}

function judge(stage: Stage): void {
  const bench = stage.actor(0, { expression: "glare", left: [-124, -256], right: [76, -190] }, "judge", 0.9).setY(-116);
  stage.prop(0, -150, props.BENCH, { span: 324 });
  const gavel = stage.prop(-164, -380, GAVEL, { scale: 1.2 }).lean(20);
  const blame = (side: number): ReturnType<Stage["actor"]> => {
    const reach = [-side * 118, -196] as const;
    const pose = side > 0 ? { left: reach } : { right: reach };
    return stage.actor(
      side * 236,
      { expression: "glare", gaze: [-side, 0], tilt: -side * 8, ...pose },
      undefined,
      0.68,
    );
  };
  const [guilty, free] = [blame(1), blame(-1)];
  stage.at(500, () => bench.pose({ expression: "glance", gaze: [-1, 1] }));
  stage.at(1050, () => bench.pose({ gaze: [1, 1] }));
  stage.at(1600, () => swing(gavel, { y: -346, angle: -6 }, { duration: 90 }, 3));
  stage.at(2000, () => {
    bench.pose({ expression: "glare", tilt: 8, right: [190, -256] });
    guilty.pose({ expression: "wide", gaze: [0, 0], tilt: 0, sweats: true, left: [-60, -110] });
    swing(free.pose({ expression: "happy", tilt: 0, left: [-78, -270], right: [78, -270] }), { y: -24 }, HOP);
  });
}

function jester(stage: Stage): void {
  const fool = stage.actor(0, { expression: "smug", tilt: -8, left: [-30, -226], right: [142, -350] }, "jester", 1.02);
  [
    [-1, -330, 6],
    [-1, -190, -14],
    [1, -210, 190],
    [1, -84, 204],
    [-1, -66, -24],
  ].forEach(([side = 0, y = 0, angle = 0], index) => {
    const arrow = stage.prop(side * 224, y, props.ARROW).lean(angle);
    swing(arrow, { x: side * 196 }, { duration: 240 + index * 30 });
  });
  [
    [-34, -150],
    [40, -196],
    [22, -96],
  ].forEach(([x = 0, y = 0], index) =>
    stage.at(700 + index * 380, () => {
      const ballot = stage.prop(x * 12, y - 120, props.BALLOT, { on: fool }).lean(x / 2);
      moveTo(ballot, { x, y }, { duration: 200 });
    }),
  );
  stage.at(2000, () => swing(fool.pose({ expression: "happy", tilt: 6, left: [-142, -350] }), { y: -34 }, HOP));
}

function mime(stage: Stage): void {
  const guesser = stage.actor(196, { expression: "worried", gaze: LEFT, tilt: 12, right: [104, -350] }, undefined, 0.9);
  const wall = { left: [-140, -330], right: [140, -250], tilt: -8 } as const;
  const actor = stage.actor(-130, { expression: "wide", ...wall }, "mime");
  stage.prop(40, -488, props.SILENCE, { span: 150 });
  const query = stage.prop(206, -486, props.QUERY);
  [1, 2, 3].forEach((beat) =>
    stage.at(beat * 520, () => actor.pose(beat % 2 === 1 ? { left: [-140, -250], right: [140, -330], tilt: 8 } : wall)),
  );
  stage.at(2150, () => {
    query.setVisible(false);
    pop(stage.prop(206, -486, props.BULB, { span: 124 }));
    guesser.pose({ expression: "look", tilt: 0, right: [112, -380] });
    actor.pose({ expression: "happy", left: [-130, -380], right: [130, -380], tilt: 0 });
  });
}

/** The detective follows the trail the wrong way. */
function search(stage: Stage): void {
  for (const step of [0, 1, 2])
    stage.prop(-272 + (step % 2) * 36 + step * 14, -236 - step * 66, props.FOOTPRINT).lean(110);
  const crook = stage.actor(170, { expression: "glance", gaze: LEFT, tilt: 6, right: [104, -220] }, "disguise", 0.95);
  stage.prop(112, -150, props.SWAG, { span: 160, on: crook });
  const sleuth = stage.actor(
    -80,
    { expression: "glare", gaze: [-1, 0.7], tilt: -12, left: [-134, -166], right: [72, -140] },
    "hat",
  );
  stage.prop(-134, -166, props.MAGNIFIER, { span: 250, on: sleuth });
  swing(crook, { y: -14 }, { duration: 240, ease: "Quad.Out" });
  stage.at(1900, () => moveTo(crook, { x: 640 }, { duration: 700, ease: "Back.In" }));
  stage.at(2500, () => {
    sleuth.pose({ expression: "wide", gaze: RIGHT, tilt: 8 });
    pop(stage.prop(90, -440, props.QUERY));
  });
}

/** Two who will not let go of the cup. */
function finale(stage: Stage): void {
  const rivals = [1, -1].map((side) => {
    const grip = [-side * 108, -250] as const;
    const hands = side > 0 ? { left: grip, right: [118, -370] as const } : { right: grip, left: [-118, -370] as const };
    return stage.actor(side * 200, {
      expression: "glare",
      gaze: [-side, 0.2],
      tilt: side * 10,
      sweats: side > 0,
      ...hands,
    });
  });
  const cup = stage.prop(0, -228, props.TROPHY, { span: 210, scale: 1.05 });
  for (const thing of [...rivals, cup]) swing(thing, { x: thing.x + 30 }, { duration: 330 });
  for (const side of [-1, 1])
    loop(stage.prop(side * 40, -370, props.SPARK, { scale: 0.7 }).lean(side * 30), { y: -410 }, { duration: 330 });
}

const SKITS: Record<Exclude<TwistId, "paranoia">, Skit> = {
  lovers: { light: SPOTLIGHTS.heart, actors: 2, play: lovers },
  avenger: { light: SPOTLIGHTS.burst, actors: 2, play: avenger },
  ghosts: { light: SPOTLIGHTS.moon, actors: 2, play: ghosts },
  judge: { light: SPOTLIGHTS.court, actors: 3, play: judge },
  jester: { light: SPOTLIGHTS.bigTop, actors: 1, play: jester },
  mime: { light: SPOTLIGHTS.box, actors: 2, play: mime },
};

export function skitFor({ twist, night, game }: PartyView): Skit {
  if (twist && twist !== "paranoia") return SKITS[twist];
  if (!night.double && mediumOf({ game }) === "lines") return SKETCH_SKIT;
  return night.double
    ? { light: SPOTLIGHTS.star, actors: 2, play: finale }
    : { light: SPOTLIGHTS.lens, actors: 2, play: search };
}
