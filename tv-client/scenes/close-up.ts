import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { JESTER_PURPLE } from "../../common/art/twist-props.ts";
import { audienceSuspect, stampOf, storyOf, type Story } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { closeUpPart, showOf } from "../acting/close-up.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { isCalm, pop } from "../drawing/motion.ts";
import { CENTRE, DEPTH, MARGIN, RIGHT } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { flyingDisguise, halo } from "../widgets/close-up-props.ts";
import { CloseUpSet, ENTRANCE_MS } from "../widgets/close-up-set.ts";
import { thinkingDots } from "../widgets/seat-card.ts";
import { detailLine, HEADER_RIGHT } from "../widgets/header.ts";
import { indexCard, wordCard } from "../widgets/index-card.ts";
import { stamp, STAMP_GREEN } from "../widgets/stamp.ts";
import { Screen, SLAM_MS, type InspectorPlace } from "./shared/screen.ts";

const SIDE_CARD = { x: RIGHT - 220, y: 410, width: 440, height: 280 };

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
  private set!: CloseUpSet;
  private hasOpened!: boolean;
  /** Someone who is taken along is still on their way, and their role waits for them. */
  private isEntering!: boolean;
  private slots!: Record<"title" | "verdict" | "props" | "card", Slot>;

  shows({ phase, accusedId }: PartyView): boolean {
    return (phase === "reveal" || phase === "guess") && accusedId !== "";
  }

  override builtFrom(view: PartyView): unknown {
    return [view.accusedId, showOf(view)];
  }

  override inspectorPlace(): InspectorPlace {
    return {
      figure: { left: 10, top: 820, width: 250, height: 260 },
      bubble: { left: 266, top: 826, width: 280, height: 210 },
    };
  }

  create(): void {
    this.set = new CloseUpSet(this.lineup, this.view);
    this.hasOpened = this.isEntering = false;
    this.slots = { title: new Slot(), verdict: new Slot(), props: new Slot(), card: new Slot() };
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const { slots, set } = this;
    const isNew = before !== null && before.step !== view.step;
    for (const seat of seatsOf(view, view.lineup)) {
      const holdsName = seat.id === view.accusedId || (seat.id === set.companion?.id && set.show !== "ruling");
      this.lineup.direct(seat.id, closeUpPart(view, seat), holdsName ? seat.name : undefined);
    }
    if (!this.hasOpened) set.open(isNew);
    this.hasOpened = true;
    if (isNew && view.phase === "guess") play("heartbeat");
    if (isNew && view.moment === "guess") play("roll");

    const isTakenAlong = set.show === "heartbreak" || set.show === "revenge";
    if (isNew && isTakenAlong && !isCalm()) {
      this.isEntering = true;
      slots.title.show(null, () => title(this, { ...storyOf(view), detail: "" }));
      this.time.delayedCall(ENTRANCE_MS, () => this.tell(true));
    } else if (!this.isEntering) this.tell(isNew);

    const isGuessing = view.moment !== "accused" && view.moment !== "unmask";
    const card = isGuessing ? guessCard : isTakenAlong ? undefined : audienceCard;
    pop(slots.card.show(isGuessing && view.phase, () => card?.(this, view)?.setDepth(DEPTH.cards) ?? null));
  }

  /** The headline and the stamp, and with an unmasking the halo or the disguise. */
  private tell(isNew: boolean): void {
    const { view, slots, set } = this;
    this.isEntering = false;
    const story = storyOf(view);
    slots.title.show(story, () => title(this, story));
    const isInnocent = view.seats[view.accusedId]?.side === "table";
    const isRight = view.moment === "verdict" && view.guess.verdict === "right";
    const isJest = set.show === "jest";
    const word = isJest ? text.powers.jester.name : stampOf(view);
    const colour = isJest ? JESTER_PURPLE : isInnocent || isRight ? STAMP_GREEN : PALETTE.red;
    const stamped = slots.verdict.show(word, () =>
      word ? stamp(this, CENTRE, 918, word, 140, 960, colour).lean(-3).setDepth(DEPTH.flying) : null,
    );
    if (isNew) this.slam(stamped);

    // A halo suits neither a Jester nor an Avenger.
    const isDressed = ["jester", "avenger"].includes(view.seats[view.accusedId]?.power ?? "");
    const hasProps = view.moment === "unmask" && !(isInnocent && isDressed);
    slots.props.show(hasProps, () =>
      hasProps ? (isInnocent ? halo(this) : flyingDisguise(this, isNew ? SLAM_MS : undefined)) : null,
    );
  }
}
