import type Phaser from "phaser";
import { CAST } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { ellipse, tube } from "../../common/art/shapes.ts";
import { storyOf } from "../../common/present/story.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { choicePart, chooserId, weighedId } from "../acting/choice.ts";
import { group, type Group } from "../drawing/group.ts";
import { halt, moveTo } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { Beam } from "../widgets/beam.ts";
import { Header } from "../widgets/header.ts";
import { JudgeBench } from "../widgets/judge-bench.ts";
import { LIGHTS, roundPool } from "../widgets/pool.ts";
import { cluesFitCards, seatCard } from "../widgets/seat-card.ts";
import { seatStatusOf } from "../widgets/seat-status.ts";
import { cardPlace, dock } from "../widgets/spots.ts";
import { headerLeft, Stopwatch } from "../widgets/stopwatch.ts";
import { Screen } from "./shared/screen.ts";

const CHOOSER = { x: 1630, neck: 610, scale: 1.4 };

function crosshairs(scene: Phaser.Scene, scale: number): Group {
  const shapes = tube(`${ellipse(0, -6, 104)}M0-128v36M0 80v22M-122-6h36M86-6h36`, 8, PALETTE.red);
  return group(scene, 0, 0, [drawing(scene, around(280), shapes, scale)]).setDepth(DEPTH.cards);
}

/** The Judge weighs up the tied, or the Avenger takes aim. */
export default class Choice extends Screen {
  private beam!: Beam;
  private header!: Header;
  private stopwatch!: Stopwatch;
  private sights: Group | undefined;
  private weighed: string | undefined;

  shows({ phase }: PartyView): boolean {
    return phase === "choice";
  }

  override builtFrom(view: PartyView): unknown {
    return [view.candidates, chooserId(view)];
  }

  create(): void {
    const { lineup, view } = this;
    const isJudging = view.twist === "judge";
    const { room, spots } = dock(view.candidates.length);
    const seats = seatsOf(view, view.candidates);
    lineup.setRoom({ ...room, darkness: 0.3 });
    lineup.arrange(seats, spots);
    seats.forEach((seat, index) => {
      const [spot, status] = [spots[index], seatStatusOf(view, seat)];
      if (spot && !spot.bust && status.kind === "clue" && cluesFitCards(view))
        seatCard(this, cardPlace(spot), { ...status, turn: undefined });
    });

    const { x, neck, scale } = CHOOSER;
    group(lineup, x, neck - 70, [roundPool(lineup, 230, isJudging ? LIGHTS.amber : LIGHTS.angry)]).setDepth(DEPTH.beam);
    for (const chooser of seatsOf(view, [chooserId(view)])) {
      const spot = {
        x,
        y: neck + CAST[chooser.character].shoulders * scale,
        scale,
        pitch: 380,
        bust: false,
        ceiling: 0,
      };
      lineup.place(chooser, spot);
      if (isJudging) new JudgeBench(lineup, chooser, spot).threaten();
    }
    this.sights = isJudging ? undefined : crosshairs(this, spots[0]?.scale ?? 1);
    this.beam = new Beam(lineup);
    this.header = new Header(this);
    this.stopwatch = new Stopwatch(this);
    this.weighed = undefined;
  }

  protected draw(view: PartyView): void {
    this.header.show(storyOf(view), headerLeft(view));
    this.weigh(weighedId(view, this.now));
  }

  override update(): void {
    const { view, now } = this;
    this.stopwatch.tick(view, now);
    if (weighedId(view, now) !== this.weighed) this.weigh(weighedId(view, now));
  }

  private weigh(weighed: string): void {
    const { view, lineup, sights } = this;
    for (const seat of seatsOf(view, [...view.candidates, chooserId(view)])) {
      const isBehindBench = view.twist === "judge" && seat.awaited;
      lineup.direct(seat.id, choicePart(view, seat, weighed), isBehindBench ? undefined : seat.name);
    }
    const suspect = lineup.suspect(weighed);
    if (!sights) this.beam.shineOn(suspect?.spot);
    else if (suspect && this.weighed === undefined) sights.copyPosition(suspect.facePlace);
    else if (suspect && weighed !== this.weighed)
      moveTo(halt(sights), suspect.facePlace, { duration: 380, ease: "Back.Out" });
    this.weighed = weighed;
  }
}
