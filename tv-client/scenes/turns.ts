import { beatOf } from "../../common/present/open-vote.ts";
import { storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { roundPart } from "../acting/round.ts";
import { Slot } from "../drawing/group.ts";
import { arrive } from "../drawing/motion.ts";
import { playRoundCue } from "../sound/round-cue.ts";
import { Beam } from "../widgets/beam.ts";
import { seatCard } from "../widgets/seat-card.ts";
import { seatStatusOf } from "../widgets/seat-status.ts";
import { Header } from "../widgets/header.ts";
import { cardPlace, matchRoom, matchSpots } from "../widgets/spots.ts";
import { headerLeft, Stopwatch } from "../widgets/stopwatch.ts";
import { Screen } from "./shared/screen.ts";

/** The line-up, through the deal, the clues and the vote, and in any phase that has no screen of its own. */
export default class Turns extends Screen {
  override readonly priority = -1;
  private beam!: Beam;
  private header!: Header;
  private stopwatch!: Stopwatch;
  private cards!: Slot[];

  shows(view: PartyView, now: number): boolean {
    return beatOf(view, now) === undefined;
  }

  override builtFrom({ matchNumber, lineup }: PartyView): unknown {
    return [matchNumber, lineup];
  }

  create(): void {
    this.lineup.setRoom(matchRoom(this.view.lineup.length));
    this.beam = new Beam(this.lineup);
    this.header = new Header(this);
    this.stopwatch = new Stopwatch(this);
    this.cards = this.view.lineup.map(() => new Slot());
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const { lineup } = this;
    const seats = seatsOf(view, view.lineup);
    const isNewStep = before !== null && view.step !== before.step;
    lineup.arrange(seats, matchSpots(seats.length));
    seats.forEach((seat, index) => {
      const suspect = lineup.direct(seat.id, roundPart(view, seat), seat.name);
      if (!suspect) return;
      const was = before?.seats[seat.id];
      const hasActed =
        (seat.ready && !was?.ready) || (seat.voted && !was?.voted) || (seat.id === view.speakerId && isNewStep);
      if (isNewStep && view.phase === "deal") suspect.dropIn((index * 500) / seats.length);
      else if (before && hasActed) suspect.hop();

      const card = seatStatusOf(view, seat);
      const fresh = this.cards[index]?.show(card, () => seatCard(this, cardPlace(suspect.spot), card)) ?? null;
      if (isNewStep && view.phase === "turning") arrive(fresh, { scaleX: 0 }, { duration: 260 });
      else if (isNewStep && before.speakerId === seat.id)
        arrive(fresh, { scale: 1.5, angle: -12 }, { duration: 260, ease: "Back.Out" });
    });
    this.beam.shineOn(lineup.suspect(view.speakerId)?.spot);

    const speaker = view.seats[view.speakerId];
    const miming = speaker?.power === "mime" && { headline: text.twistShow.actItOut(speaker.name) };
    this.header.show({ ...storyOf(view), ...miming }, headerLeft(view));
    playRoundCue(view, before);
  }

  override update(): void {
    this.stopwatch.tick(this.view, this.now);
  }
}
