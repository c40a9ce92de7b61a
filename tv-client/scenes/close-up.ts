import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { DISGUISE, HAT } from "../../common/art/props.ts";
import { ellipse, line, tube } from "../../common/art/shapes.ts";
import { audienceSuspect, stampOf, storyOf, type Story } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive, pop, swing } from "../drawing/motion.ts";
import { drawing, paintShapes } from "../drawing/paint.ts";
import { around, Picture } from "../drawing/picture.ts";
import { CENTRE, DEPTH, MARGIN, RIGHT, WIDTH } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { LINE_SPACING } from "../widgets/backdrop.ts";
import { thinkingDots } from "../widgets/seat-card.ts";
import { detailLine, HEADER_RIGHT } from "../widgets/header.ts";
import { indexCard, wordCard } from "../widgets/index-card.ts";
import { matchSpots } from "../widgets/spots.ts";
import { stamp, STAMP_GREEN } from "../widgets/stamp.ts";
import type { Suspect } from "../widgets/suspect.ts";
import type { Lineup } from "./shared/lineup.ts";
import { Screen, SLAM_MS } from "./shared/screen.ts";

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

function onlookers(lineup: Lineup, view: PartyView): void {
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
    lineup.place(seat, spot).wear({ light: "dim", mood: "still" });
  });
}

function flyingDisguise(scene: Phaser.Scene, animated: boolean): Group {
  const hat = group(scene, 740, 200, [drawing(scene, around(200, 150), HAT, 1.4)]).lean(-28);
  const glasses = group(scene, 1230, 250, [drawing(scene, around(176, 136), DISGUISE, 1.5)]).lean(24);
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

function title(scene: Phaser.Scene, { headline, detail }: Story): Group {
  return group(scene, MARGIN, 0, [
    detailLine(scene, detail, HEADER_RIGHT - MARGIN),
    new Label(scene, 0, 262, headline, {
      font: "headline",
      size: 112,
      width: 450,
      lines: 4,
      height: 320,
      align: "left",
      upper: true,
      outlined: true,
    }),
  ]).setDepth(DEPTH.header);
}

/** One suspect in the spotlight: accused, unmasked, and perhaps guessing. */
export default class CloseUp extends Screen {
  override readonly priority = 1;
  private light!: Group;
  private accused: Suspect | undefined;
  private slots!: Record<"title" | "verdict" | "props" | "card", Slot>;

  shows({ phase, accusedId }: PartyView): boolean {
    return (phase === "reveal" || phase === "guess") && accusedId !== "";
  }

  override builtFrom({ accusedId }: PartyView): unknown {
    return accusedId;
  }

  create(): void {
    const { lineup, view } = this;
    lineup.setRoom({ wallTop: 0, floorTop: 890, darkness: 0.5 });
    this.light = pool(lineup);
    onlookers(lineup, view);
    const [seat] = seatsOf(view, [view.accusedId]);
    const spot = { x: CENTRE, scale: SCALE, pitch: 440, bust: false, ceiling: 0 };
    this.accused = seat && lineup.place(seat, { ...spot, y: NECK_Y + CAST[seat.character].shoulders * SCALE });
    this.slots = { title: new Slot(), verdict: new Slot(), props: new Slot(), card: new Slot() };
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const { slots } = this;
    const isNew = before !== null && before.step !== view.step;
    const seat = view.seats[view.accusedId];
    const isInnocent = seat?.side === "table";
    const isRight = view.moment === "verdict" && view.guess.verdict === "right";
    this.accused?.wear({
      name: seat?.name ?? "",
      light: "lit",
      mood: isRight ? "cheering" : isInnocent || view.moment === "verdict" ? "out" : "nervous",
    });
    if (isNew && view.phase === "guess") play("heartbeat");
    if (isNew && view.moment === "guess") play("roll");
    if (isNew && before.accusedId !== view.accusedId) this.stepForward();

    const story = storyOf(view);
    slots.title.show(story, () => title(this, story));
    const [word, colour] = [stampOf(view), isInnocent || isRight ? STAMP_GREEN : PALETTE.red];
    const stamped = slots.verdict.show(word, () =>
      word ? stamp(this, CENTRE, 918, word, 140, 960, colour).lean(-3).setDepth(DEPTH.flying) : null,
    );
    if (isNew) this.slam(stamped);

    const isUnmasking = view.moment === "unmask";
    slots.props.show(isUnmasking, () => (isUnmasking ? (isInnocent ? halo(this) : flyingDisguise(this, isNew)) : null));
    const isGuessing = view.moment !== "accused" && !isUnmasking;
    const card = isGuessing ? guessCard : audienceCard;
    pop(slots.card.show(isGuessing && view.phase, () => card(this, view)?.setDepth(DEPTH.cards) ?? null));
  }

  private stepForward(): void {
    const { lineup, accusedId } = this.view;
    const x = matchSpots(lineup.length)[lineup.indexOf(accusedId)]?.x ?? CENTRE;
    const timing = { duration: 700, ease: "Cubic.InOut" };
    arrive(this.accused ?? null, { x, y: 800, scale: 1 / SCALE }, timing);
    arrive(this.light, { x, scale: 0.45 }, timing);
  }
}
