import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { DISGUISE, HAT } from "../../common/art/props.ts";
import { ellipse, line, tube } from "../../common/art/shapes.ts";
import { audienceSuspect, stampOf, storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive, pop, slam, SLAM_MS, swing } from "../drawing/motion.ts";
import { drawing, paintShapes } from "../drawing/paint.ts";
import { around, Picture } from "../drawing/picture.ts";
import { CENTRE, DEPTH, MARGIN, RIGHT, WIDTH } from "../drawing/screen.ts";
import { play, type Cue } from "../sound/cues.ts";
import { backdrop, LINE_SPACING } from "../widgets/backdrop.ts";
import { thinkingDots } from "../widgets/desk-card.ts";
import { indexCard, wordCard } from "../widgets/index-card.ts";
import { tableSpots } from "../widgets/spots.ts";
import { stamp, STAMP_GREEN } from "../widgets/stamp.ts";
import { Suspect } from "../widgets/suspect.ts";
import type { Act } from "./act.ts";

const SCALE = 2.3;
const NECK_Y = 530;
const FACE_Y = NECK_Y - 120;
const RADIUS = 410;
const SIDE_CARD = { x: RIGHT - 220, y: 410, width: 440, height: 280 };
/** From the nearer edge: the back row first. */
const ONLOOKERS = [
  [200, 900],
  [400, 905],
  [130, 1020],
  [320, 1030],
] as const;

function pool(scene: Phaser.Scene): Group {
  const light = new Picture(scene, around(2 * RADIUS + 120), (brush) => {
    paintShapes(
      brush,
      [60, 30].map((halo) => ({ d: ellipse(0, 0, RADIUS + halo), fill: "rgba(255, 190, 61, 0.13)" })),
    );
    brush.clip(new Path2D(ellipse(0, 0, RADIUS)));
    paintShapes(brush, [{ d: ellipse(0, 0, RADIUS), fill: PALETTE.amber }]);
    for (let y = -340; y < RADIUS; y += LINE_SPACING)
      paintShapes(brush, [line(`M${-RADIUS} ${y}H${RADIUS}`, 3, PALETTE.amberShadow)]);
  });
  return group(scene, CENTRE, NECK_Y, [light]).setDepth(DEPTH.beam);
}

function onlookers(scene: Phaser.Scene, view: PartyView): void {
  const others = seatsOf(view, view.order).filter((seat) => seat.id !== view.accusedId);
  others.slice(0, 2 * ONLOOKERS.length).forEach((seat, index) => {
    const [fromEdge, y] = ONLOOKERS[Math.floor(index / 2)] ?? ONLOOKERS[0];
    const spot = {
      x: index % 2 === 0 ? fromEdge : WIDTH - fromEdge,
      y,
      scale: 0.8,
      pitch: 173,
      bust: false,
      ceiling: 0,
    };
    new Suspect(scene, seat, spot).wear({ light: "dim", mood: "still" });
  });
}

function flyingDisguise(scene: Phaser.Scene, animated: boolean): Group {
  const hat = group(scene, 740, 200, [drawing(scene, around(200, 150), HAT, 1.4)]).setAngle(-28);
  const glasses = group(scene, 1230, 250, [drawing(scene, around(176, 136), DISGUISE, 1.5)]).setAngle(24);
  if (animated) {
    arrive(hat, { x: CENTRE, y: FACE_Y - 130, angle: 0 }, { duration: 550, delay: SLAM_MS });
    arrive(glasses, { x: CENTRE, y: FACE_Y, angle: 0, scale: 1.4 }, { duration: 550, delay: SLAM_MS });
  }
  return group(scene, 0, 0, [hat, glasses]).setDepth(DEPTH.cards);
}

function halo(scene: Phaser.Scene): Group {
  const ring = group(scene, CENTRE, FACE_Y - 240, [
    drawing(scene, around(270, 90), tube(ellipse(0, 0, 115, 26), 16, "#FFFFFF")),
  ]);
  swing(ring, { y: ring.y - 14 }, { duration: 700 });
  return ring.setDepth(DEPTH.cards);
}

function guessCard(scene: Phaser.Scene, view: PartyView): Group {
  if (view.phase === "guess")
    return indexCard(scene, SIDE_CARD, text.tv.notOver).add(thinkingDots(scene, 0, 26).setScale(1.4));
  return wordCard(scene, SIDE_CARD, text.tv.finalAnswer, view.guess.text || text.noGuess, 130);
}

function audienceCard(scene: Phaser.Scene, view: PartyView): Group | null {
  const suspect = audienceSuspect(view);
  return suspect ? wordCard(scene, { ...SIDE_CARD, y: 370, height: 200 }, text.audience.suspected, suspect, 60) : null;
}

function cueOf(view: PartyView, isInnocent: boolean): Cue {
  if (view.moment === "unmask") return isInnocent ? "innocent" : "guilty";
  if (view.moment === "verdict") return view.guess.verdict === "right" ? "right" : "wrong";
  return view.moment === "guess" ? "roll" : "heartbeat";
}

/** One suspect in the spotlight: accused, unmasked, and perhaps guessing. */
export const closeUp: Act = (scene, opening) => {
  const { name = "", character = "fox", bot } = opening.seats[opening.accusedId] ?? {};
  backdrop(scene, { wallTop: 0, floorTop: 890, darkness: 0.5 });
  const light = pool(scene);
  onlookers(scene, opening);
  const spot = {
    x: CENTRE,
    y: NECK_Y + CAST[character].shoulders * SCALE,
    scale: SCALE,
    pitch: 440,
    bust: false,
    ceiling: 0,
  };
  const accused = new Suspect(scene, { character, bot }, spot);
  const [title, verdict, props, guess] = [new Slot(), new Slot(), new Slot(), new Slot()];

  return {
    draw({ view }, before) {
      const isNew = before !== null && before.step !== view.step;
      const role = view.moment === "accused" ? "" : (view.seats[view.accusedId]?.role ?? "");
      const isInnocent = role === "civilian";
      const isRight = view.moment === "verdict" && view.guess.verdict === "right";
      accused.wear({
        name,
        light: "lit",
        mood: isRight ? "cheering" : isInnocent || view.moment === "verdict" ? "out" : "nervous",
      });
      if (isNew) play(cueOf(view, isInnocent));
      if (isNew && view.moment === "accused") {
        const from = tableSpots(view.lineup.length)[view.lineup.indexOf(view.accusedId)];
        arrive(
          accused.root,
          { x: from?.x ?? CENTRE, y: 800, scale: 1 / SCALE },
          { duration: 700, ease: "Cubic.InOut" },
        );
        arrive(light, { x: from?.x ?? CENTRE, scale: 0.45 }, { duration: 700, ease: "Cubic.InOut" });
      }

      const story = storyOf(view);
      title.show(story, () =>
        group(scene, MARGIN, 0, [
          new Label(scene, 0, 70, story.detail, {
            font: "body",
            size: 36,
            width: 1310,
            colour: PALETTE.mist,
            align: "left",
          }),
          new Label(scene, 0, 262, story.headline, {
            font: "headline",
            size: 112,
            width: 450,
            lines: 4,
            height: 320,
            align: "left",
            upper: true,
            outlined: true,
          }),
        ]).setDepth(DEPTH.header),
      );
      const word = stampOf(view);
      const stamped = verdict.show(word, () =>
        word
          ? stamp(scene, CENTRE, 918, word, 140, 960, isInnocent || isRight ? STAMP_GREEN : PALETTE.red)
              .setAngle(-3)
              .setDepth(DEPTH.flying)
          : null,
      );
      if (isNew) slam(stamped);

      const isUnmasking = view.moment === "unmask";
      props.show(isUnmasking, () => (isUnmasking ? (isInnocent ? halo(scene) : flyingDisguise(scene, isNew)) : null));
      const isGuessing = view.moment !== "accused" && !isUnmasking;
      pop(
        guess.show(
          isGuessing && view.phase,
          () => (isGuessing ? guessCard(scene, view) : audienceCard(scene, view))?.setDepth(DEPTH.cards) ?? null,
        ),
      );
    },
  };
};
