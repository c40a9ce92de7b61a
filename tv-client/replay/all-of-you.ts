import { text } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Slot } from "../drawing/group.ts";
import { pop } from "../drawing/motion.ts";
import type { Lineup } from "../scenes/shared/lineup.ts";
import { play } from "../sound/cues.ts";
import { seatCard } from "../widgets/seat-card.ts";
import type { SeatStatus } from "../widgets/seat-status.ts";
import { cardPlace, matchRoom, matchSpots } from "../widgets/spots.ts";
import { hasWon } from "./record.ts";

const STAMPS = { from: 500, until: 2300 };
const CHEER_AT = 2800;

/** Paranoia's reveal: the line-up is stamped one by one, to everyone's surprise, and then whoever called it cheers. */
export class AllOfYou {
  private readonly lineup: Lineup;
  private readonly view: PartyView;
  private readonly cards: Slot[];
  private shown = -1;

  constructor(lineup: Lineup, view: PartyView) {
    this.lineup = lineup;
    this.view = view;
    this.cards = view.lineup.map(() => new Slot());
    lineup.setRoom(matchRoom(view.lineup.length));
    lineup.arrange(seatsOf(view, view.lineup), matchSpots(view.lineup.length));
  }

  playTo(ms: number): void {
    const { lineup, view } = this;
    const count = view.lineup.length;
    const stamped = Math.max(
      0,
      Math.min(count, Math.ceil((count * (ms - STAMPS.from)) / (STAMPS.until - STAMPS.from))),
    );
    const step = ms < CHEER_AT ? stamped : count + 1;
    if (step === this.shown) return;
    const latest = lineup.suspect(view.lineup[step - 1] ?? "");
    seatsOf(view, view.lineup).forEach((seat, index) => {
      const cheers = step > count && hasWon(view, seat);
      const stamp = index < stamped ? ({ word: text.roles.impostor, look: "stamp" } as const) : undefined;
      const suspect = lineup.suspect(seat.id);
      const card = {
        kind: stamp ? "done" : "empty",
        words: stamp ? text.noWord : "?",
        earlier: [],
      } satisfies SeatStatus;
      if (suspect) pop(this.cards[index]?.show(card, () => seatCard(lineup, cardPlace(suspect.spot), card)) ?? null);
      suspect?.wear({
        name: seat.name,
        ...(cheers
          ? { light: "lit", mood: "cheering", tag: { word: text.evidence.calledIt, look: "amber" } }
          : {
              expression: stamp ? "wide" : "glance",
              tag: stamp,
              watches: latest && { x: latest.x, y: latest.y + latest.faceY },
            }),
      });
    });
    if (latest && this.shown >= 0) {
      latest.flinch();
      play("oddClue", step / count);
    }
    this.shown = step;
  }
}
