import { PALETTE } from "../../common/art/palette.ts";
import { text } from "../../common/locales/text.ts";
import { beatOf, beatText } from "../../common/present/open-vote.ts";
import { storyOf } from "../../common/present/story.ts";
import { mediumOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView, Phase } from "../../common/protocol/view.ts";
import { EASEL, talkPart, votePart } from "../acting/sketch.ts";
import { lampAt, mostSuspected, pointings, type Lamp, type Pointing } from "../board/suspicion.ts";
import { Slot } from "../drawing/group.ts";
import { arrive, isCalm } from "../drawing/motion.ts";
import { CENTRE, DEPTH } from "../drawing/screen.ts";
import { EaselScreen } from "../sketch/easel-screen.ts";
import { galleryBenches, PAPER } from "../sketch/layout.ts";
import { pickedId } from "../sketch/lines.ts";
import { PointingMarks } from "../sketch/pointing-marks.ts";
import { play } from "../sound/cues.ts";
import { playRoundCue } from "../sound/round-cue.ts";
import { Beam } from "../widgets/beam.ts";
import { disc, stamp } from "../widgets/stamp.ts";
import { headerLeft } from "../widgets/stopwatch.ts";

const PHASES = new Set<Phase>(["talk", "vote", "fingers"]);
const PLACES = { [EASEL]: { x: CENTRE, y: 560 } };
const COUNT_Y = 980;

const pointingsOf = (view: PartyView): Pointing[] => (view.phase === "talk" ? pointings(view) : []);

/** Talk and either kind of vote, around the drawing, in which each player's lines are picked out in turn. */
export default class SketchTalk extends EaselScreen {
  protected readonly paper = PAPER.gallery;
  private beam!: Beam;
  private marks!: PointingMarks;
  private lamp!: Lamp | null;
  private count!: Slot;
  private beganAt!: number;
  private shown!: { picked: string; beat: number | undefined };

  shows(view: PartyView): boolean {
    return PHASES.has(view.phase) && mediumOf(view) === "lines";
  }

  create(): void {
    const { view } = this;
    const [left, right] = galleryBenches(view.lineup.length);
    this.setUp([left, right]);
    this.lineup.arrange(seatsOf(view, view.lineup), [...left.spots, ...right.spots]);
    this.beam = new Beam(this.lineup);
    this.marks = new PointingMarks(this);
    this.count = new Slot();
    this.lamp = null;
    this.beganAt = this.now;
    this.shown = { picked: "", beat: undefined };
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const all = pointingsOf(view);
    this.lamp = lampAt(view.phase === "talk" ? this.lamp : null, mostSuspected(all), this.now);
    this.marks.show(view, all, this.lineup, before !== null);
    for (const { id, voted, ready } of seatsOf(view, before ? view.lineup : [])) {
      const was = before?.seats[id];
      if ((voted && !was?.voted) || (ready && !was?.ready)) this.lineup.suspect(id)?.hop();
    }
    playRoundCue(view, before);
    this.stage();
  }

  override update(): void {
    const { view, now, lamp, shown } = this;
    this.stopwatch.tick(view, now);
    this.lamp = lamp && lampAt(lamp, lamp.leaderId, now);
    if (this.lamp !== lamp && this.lamp?.seatId) play("lamp");
    if (this.lamp !== lamp || this.picked !== shown.picked || beatOf(view, now) !== shown.beat) this.stage();
  }

  /** With less motion nothing takes turns, and every line has its owner's face instead. */
  private get picked(): string {
    const { view, now } = this;
    return isCalm() || view.paused || beatOf(view, now) !== undefined ? "" : pickedId(view, now - this.beganAt);
  }

  private stage(): void {
    const { view, lineup, picked } = this;
    const [beat, lampId, all] = [beatOf(view, this.now), this.lamp?.seatId ?? "", pointingsOf(view)];
    for (const seat of seatsOf(view, view.lineup)) {
      const part = view.phase === "talk" ? talkPart(view, seat, all, lampId) : votePart(view, seat, beat);
      lineup.direct(seat.id, part, seat.name, PLACES);
    }
    if (picked !== this.shown.picked) lineup.suspect(picked)?.hop();
    this.shown = { picked, beat };
    this.beam.shineOn(lineup.suspect(lampId)?.spot, 0);
    this.pickOut(picked, isCalm());
    const { pointAtALine, whoseLine } = text.tvSketch;
    this.caption(picked, beat !== undefined ? "" : view.phase === "talk" ? pointAtALine : whoseLine);
    this.header.show(storyOf({ ...view, ...(beat === 0 && { duration: 0 }) }), headerLeft(view));
    this.countDown(beat);
  }

  /** An open vote's 3, 2, 1, "Point!", over the tray. */
  private countDown(beat: number | undefined): void {
    const fresh = this.count.show(beat, () => {
      if (beat === undefined) return null;
      const [x, y, words] = [CENTRE, COUNT_Y, beatText(beat)];
      const made = beat > 0 ? disc(this, x, y, words, 84, "amber") : stamp(this, x, y, words, 104, 800, PALETTE.red);
      return made.setDepth(DEPTH.flying);
    });
    if (!fresh || beat === undefined || this.view.paused) return;
    play(beat > 0 ? "beat" : "fingers", (3 - beat) / 2);
    if (beat > 0) arrive(fresh, { scale: 1.25 }, { duration: 220, ease: "Back.Out" });
    else this.slam(fresh);
  }
}
