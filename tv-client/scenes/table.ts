import { lastClue, storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Slot } from "../drawing/group.ts";
import { arrive } from "../drawing/motion.ts";
import { MARGIN } from "../drawing/screen.ts";
import { play, type Cue } from "../sound/cues.ts";
import { backdrop } from "../widgets/backdrop.ts";
import { Beam } from "../widgets/beam.ts";
import { deskCard, deskCardOf } from "../widgets/desk-card.ts";
import { Header } from "../widgets/header.ts";
import { cardPlace, tableRoom, tableSpots } from "../widgets/spots.ts";
import { hasCountdown, Stopwatch, STOPWATCH_WIDTH } from "../widgets/stopwatch.ts";
import type { Look } from "../widgets/suspect.ts";
import { Troupe } from "../widgets/troupe.ts";
import type { Act } from "./act.ts";

/** A clue longer than this may not fit its card, so the header also gives it whole. */
const SURE_TO_FIT = 12;

function lookOf(view: PartyView, seat: NamedSeat): Look {
  const { name } = seat;
  if (!seat.inPlay) return { name, light: "dim", mood: "out" };
  const tag = seat.voted ? ({ word: text.voted, look: "amber" } as const) : undefined;
  if (!seat.connected) return { name, light: "dim", mood: "asleep", tag: tag ?? { word: text.away, look: "ink" } };
  if (seat.id === view.speakerId) return { name, light: "lit", mood: "talking" };
  if (view.revote)
    return view.candidates.includes(seat.id)
      ? { name, light: "lit", mood: "nervous", tag }
      : { name, light: "dim", tag };
  return { name, tag };
}

function cueOf(view: PartyView, before: PartyView): Cue | null {
  if (view.step !== before.step) return view.phase === "clues" ? "turn" : view.phase === "vote" ? "vote" : "deal";
  const done = ({ seats }: PartyView): number => Object.values(seats).filter((seat) => seat.ready || seat.voted).length;
  return done(view) > done(before) ? "done" : null;
}

/** The line-up, through the deal, the clues and the vote. */
export const table: Act = (scene, { lineup }) => {
  backdrop(scene, tableRoom(lineup.length));
  const spots = tableSpots(lineup.length);
  const [troupe, beam, header, stopwatch] = [
    new Troupe(scene),
    new Beam(scene),
    new Header(scene),
    new Stopwatch(scene),
  ];
  const desk = spots.map((spot) => ({ place: cardPlace(spot), slot: new Slot() }));

  return {
    draw({ view }, before) {
      const seats = seatsOf(view, view.lineup);
      const isNewDeal = before !== null && view.phase === "deal" && view.step !== before.step;
      troupe.arrange(seats, spots);
      seats.forEach((seat, index) => {
        const suspect = troupe.suspect(seat.id)?.wear(lookOf(view, seat));
        const was = before?.seats[seat.id];
        const hasActed =
          (seat.ready && !was?.ready) ||
          (seat.voted && !was?.voted) ||
          (seat.id === view.speakerId && view.step !== before?.step);
        if (isNewDeal) suspect?.dropIn((index * 500) / seats.length);
        else if (before && hasActed) suspect?.hop();

        const [card, at] = [deskCardOf(view, seat), desk[index]];
        const fresh = at?.slot.show(card, () => deskCard(scene, at.place, card)) ?? null;
        const isJustSaid = before?.speakerId === seat.id && view.step !== before.step;
        if (isJustSaid) arrive(fresh, { scale: 1.5, angle: -12 }, { duration: 260, ease: "Back.Out" });
      });
      beam.shineOn(troupe.spotOf(view.speakerId));

      const story = storyOf(view);
      const isLong = (view.clues[view.clues.length - 1]?.text.length ?? 0) > SURE_TO_FIT && view.ballotsCast === 0;
      header.show(
        { ...story, detail: (isLong && lastClue(view)) || story.detail },
        MARGIN + (hasCountdown(view) ? STOPWATCH_WIDTH : 0),
      );
      const cue = before && cueOf(view, before);
      if (cue) play(cue);
    },
    tick: ({ view }, now) => stopwatch.tick(view, now),
  };
};
