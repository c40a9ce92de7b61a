import { storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, timeLeft } from "../../common/protocol/read-view.ts";
import type { BallotView, PartyView } from "../../common/protocol/view.ts";
import { ALL_OF_US } from "../../common/protocol/vocabulary.ts";
import { contenders, countPart, DECIDER, offersAllOfUs } from "../acting/count.ts";
import { Slot } from "../drawing/group.ts";
import { isCalm } from "../drawing/motion.ts";
import { CENTRE, DEPTH } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { BallotCount, HOVER_AT } from "../widgets/ballot-count.ts";
import { Beam } from "../widgets/beam.ts";
import type { Point } from "../widgets/face.ts";
import { Header } from "../widgets/header.ts";
import { glassOf, mirror } from "../widgets/mirror.ts";
import { seatCard } from "../widgets/seat-card.ts";
import { seatStatusOf } from "../widgets/seat-status.ts";
import { cardPlace, matchRoom, matchSpots } from "../widgets/spots.ts";
import { stamp } from "../widgets/stamp.ts";
import { Screen } from "./shared/screen.ts";

/** Not faster: a light that jumps more than three times a second can bring on a seizure. */
const SWING_MS = 380;

/** The ballots land, up to a tie, a draw by chance, or the cut to the accused. */
export default class Count extends Screen {
  private beam!: Beam;
  private header!: Header;
  private verdict!: Slot;
  private ballots!: BallotCount;
  private dressedFor!: string;
  private litId!: string;
  private places!: Record<string, Point>;
  private hasTwoRows!: boolean;

  shows({ phase }: PartyView): boolean {
    return phase === "reveal";
  }

  override builtFrom({ round, revote }: PartyView): unknown {
    return [round, revote];
  }

  create(): void {
    const { lineup, view } = this;
    // "It's all of us" joins the end of the line-up, as a mirror.
    const spots = matchSpots(view.lineup.length + Number(offersAllOfUs(view)));
    const spare = spots[view.lineup.length];
    lineup.setRoom({ ...matchRoom(spots.length), darkness: 0.3 });
    lineup.arrange(seatsOf(view, view.lineup), spots);
    if (spare) mirror(lineup, spare, seatsOf(view, view.order));
    this.places = { [DECIDER]: HOVER_AT, ...(spare && { [ALL_OF_US]: glassOf(spare) }) };
    this.hasTwoRows = spots.some((spot) => spot.bust);
    for (const seat of seatsOf(view, view.lineup).filter(({ inPlay }) => !inPlay)) {
      const spot = lineup.suspect(seat.id)?.spot;
      if (spot) seatCard(this, cardPlace(spot), { ...seatStatusOf(view, seat), earlier: [] });
    }
    this.beam = new Beam(lineup);
    this.header = new Header(this);
    this.verdict = new Slot();
    this.ballots = new BallotCount(this, lineup, spare);
    this.dressedFor = this.litId = "";
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const isNew = before !== null && before.step !== view.step;
    if (isNew && view.moment === "count") play("breaker");
    const word = view.moment === "tie" ? text.tv.tie : view.moment === "draw" ? text.tv.draw : "";
    const [y, size] = this.hasTwoRows ? [660, 72] : [300, 104];
    const fresh = this.verdict.show(word, () =>
      word ? stamp(this, CENTRE, y, word, size, 760).setDepth(DEPTH.flying + 2) : null,
    );
    if (isNew) this.slam(fresh);
  }

  override update(): void {
    const { view, now } = this;
    const { landed, isHovering } = this.ballots.tick(view, now);
    const inDanger = contenders(view, landed);
    const standing = [landed.length, isHovering, view.moment].join();
    if (this.dressedFor !== standing) {
      this.dressedFor = standing;
      this.header.show(storyOf(isHovering ? { ...view, moment: "decider" } : view));
      this.dress(landed, isHovering);
    }
    const isSwinging = (isHovering || view.moment === "draw" || view.moment === "tie") && !isCalm();
    const turn = Math.floor(timeLeft(view, now) / (view.moment === "tie" ? 2 * SWING_MS : SWING_MS));
    const next =
      (isSwinging ? inDanger[turn % inDanger.length] : inDanger.length === 1 ? inDanger[0] : this.litId) ?? "";
    if (next !== this.litId && view.moment === "draw") play("tick");
    this.litId = next;
    this.beam.shineOn(this.lineup.suspect(next)?.spot, SWING_MS - 80);
  }

  private dress(landed: BallotView[], isHovering: boolean): void {
    for (const seat of seatsOf(this.view, this.view.lineup))
      this.lineup.direct(seat.id, countPart(this.view, seat, landed, isHovering), seat.name, this.places);
  }
}
