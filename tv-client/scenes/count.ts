import { storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { pilesOf, seatsOf, timeLeft } from "../../common/protocol/read-view.ts";
import type { BallotView, PartyView } from "../../common/protocol/view.ts";
import { Slot } from "../drawing/group.ts";
import { isCalm, slam } from "../drawing/motion.ts";
import { CENTRE, DEPTH } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { backdrop } from "../widgets/backdrop.ts";
import { BallotCount } from "../widgets/ballot-count.ts";
import { Beam } from "../widgets/beam.ts";
import { Header } from "../widgets/header.ts";
import { tableRoom, tableSpots } from "../widgets/spots.ts";
import { stamp } from "../widgets/stamp.ts";
import { Troupe } from "../widgets/troupe.ts";
import type { Act } from "./act.ts";

/** Not faster: a light that jumps more than three times a second can bring on a seizure. */
const SWING_MS = 380;

/** Whom the spotlight has its eye on: the leaders, and a runner-up for as long as one ballot could matter. */
function contenders(view: PartyView, landed: BallotView[]): string[] {
  const piles = pilesOf(landed);
  const most = piles[0]?.voterIds.length ?? 0;
  const toCome = view.ballotsCast - landed.length;
  const close = piles.filter(
    (pile, place) => pile.voterIds.length === most || (place === 1 && pile.voterIds.length + toCome >= most),
  );
  return view.lineup.filter((id) => close.some((pile) => pile.suspectId === id));
}

/** The ballots land, up to a tie, a draw by chance, or the cut to the accused. */
export const count: Act = (scene, opening) => {
  const { lineup } = opening;
  backdrop(scene, { ...tableRoom(lineup.length), darkness: 0.3 });
  const [troupe, beam, header, verdict] = [new Troupe(scene), new Beam(scene), new Header(scene), new Slot()];
  const seats = seatsOf(opening, lineup);
  troupe.arrange(seats, tableSpots(lineup.length));
  const ballots = new BallotCount(scene, troupe);
  let dressedFor = "";
  let litId = "";

  return {
    draw({ view }, before) {
      const isNew = before !== null && before.step !== view.step;
      if (isNew && view.moment === "count") play("breaker");
      if (isNew && (view.moment === "tie" || view.moment === "draw")) play("gavel");
      const word = view.moment === "tie" ? text.tv.tie : view.moment === "draw" ? text.tv.draw : "";
      const [y, size] = lineup.length > 10 ? [660, 72] : [300, 104];
      const fresh = verdict.show(word, () =>
        word ? stamp(scene, CENTRE, y, word, size, 760).setDepth(DEPTH.flying + 2) : null,
      );
      if (isNew) slam(fresh);
    },
    tick({ view }, now) {
      const { landed, isHovering } = ballots.tick(view, now);
      const inDanger = contenders(view, landed);
      if (dressedFor !== [landed.length, isHovering, view.moment].join()) {
        dressedFor = [landed.length, isHovering, view.moment].join();
        header.show(storyOf(isHovering ? { ...view, moment: "decider" } : view));
        for (const { id, name, inPlay } of seats) {
          troupe
            .suspect(id)
            ?.wear(
              inDanger.includes(id)
                ? { name, light: "lit", mood: "nervous" }
                : { name, light: "dim", mood: inPlay ? "still" : "out" },
            );
        }
      }
      const isSwinging = (isHovering || view.moment === "draw" || view.moment === "tie") && !isCalm();
      const turn = Math.floor(timeLeft(view, now) / (view.moment === "tie" ? 2 * SWING_MS : SWING_MS));
      const next = (isSwinging ? inDanger[turn % inDanger.length] : inDanger.length === 1 ? inDanger[0] : litId) ?? "";
      if (next !== litId && view.moment === "draw") play("tick");
      litId = next;
      beam.shineOn(troupe.spotOf(litId), SWING_MS - 80);
    },
  };
};
