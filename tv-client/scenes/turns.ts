import { storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Slot } from "../drawing/group.ts";
import { arrive } from "../drawing/motion.ts";
import { playRoundCue } from "../sound/round-cue.ts";
import { Beam } from "../widgets/beam.ts";
import { seatCard } from "../widgets/seat-card.ts";
import { seatStatusOf } from "../widgets/seat-status.ts";
import { Header } from "../widgets/header.ts";
import { cardPlace, matchRoom, matchSpots } from "../widgets/spots.ts";
import { headerLeft, Stopwatch } from "../widgets/stopwatch.ts";
import type { Look } from "../widgets/suspect.ts";
import { Screen } from "./shared/screen.ts";

function lookOf(view: PartyView, seat: NamedSeat): Look {
  const { name } = seat;
  if (!seat.inPlay) return { name, light: "dim", mood: "out" };
  // With no clue to show, the card below them says who has voted.
  const tag =
    seat.voted && view.settings.clues === "typed" ? ({ word: text.voted, look: "amber" } as const) : undefined;
  if (!seat.connected) return { name, light: "dim", mood: "asleep", tag: tag ?? { word: text.away, look: "ink" } };
  if (seat.id === view.speakerId) return { name, light: "lit", mood: "talking" };
  if (view.revote)
    return view.candidates.includes(seat.id)
      ? { name, light: "lit", mood: "nervous", tag }
      : { name, light: "dim", tag };
  return { name, tag };
}

/** The line-up, through the deal, the clues and the vote, and in any phase that has no screen of its own. */
export default class Turns extends Screen {
  override readonly priority = -1;
  private beam!: Beam;
  private header!: Header;
  private stopwatch!: Stopwatch;
  private cards!: Slot[];

  shows(): boolean {
    return true;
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
      const suspect = lineup.suspect(seat.id)?.wear(lookOf(view, seat));
      if (!suspect) return;
      const was = before?.seats[seat.id];
      const hasActed =
        (seat.ready && !was?.ready) || (seat.voted && !was?.voted) || (seat.id === view.speakerId && isNewStep);
      if (isNewStep && view.phase === "deal") suspect.dropIn((index * 500) / seats.length);
      else if (before && hasActed) suspect.hop();

      const card = seatStatusOf(view, seat);
      const fresh = this.cards[index]?.show(card, () => seatCard(this, cardPlace(suspect.spot), card)) ?? null;
      if (isNewStep && before.speakerId === seat.id)
        arrive(fresh, { scale: 1.5, angle: -12 }, { duration: 260, ease: "Back.Out" });
    });
    this.beam.shineOn(lineup.suspect(view.speakerId)?.spot);

    this.header.show(storyOf(view), headerLeft(view));
    playRoundCue(view, before);
  }

  override update(): void {
    this.stopwatch.tick(this.view, this.now);
  }
}
