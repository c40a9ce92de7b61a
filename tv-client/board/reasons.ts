import type Phaser from "phaser";
import { reasonOf } from "../../common/present/reasons.ts";
import { remarkAt } from "../../common/present/remarks.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Slot } from "../drawing/group.ts";
import { pop } from "../drawing/motion.ts";
import { bubble } from "../inspector/bubble.ts";
import { LAYER, type Board } from "./board.ts";

const READING_MS = 3000;

/** What players say as they point: a bubble for each in turn, since it hides a part of the board. */
export class Reasons {
  private readonly scene: Phaser.Scene;
  private readonly board: Board;
  private readonly slot = new Slot();
  private waiting: string[] = [];
  private speaker = { seatId: "", until: 0 };

  constructor(scene: Phaser.Scene, board: Board) {
    this.scene = scene;
    this.board = board;
  }

  /** With no view from `before`, the page has only just loaded, and what was said is past. */
  hear(view: PartyView, before: PartyView | null): void {
    const fresh = seatsOf(view, view.order)
      .filter(({ id, pointsAt, reason }) => before && reason.code !== "" && pointsAt !== before.seats[id]?.pointsAt)
      .map(({ id }) => id);
    this.waiting = [...new Set([...this.waiting, ...fresh])];
  }

  show(view: PartyView, now: number): void {
    if (remarkAt(view, now)) {
      // The Inspector's bubble would cover theirs, so they wait for him, and whoever he cut short begins again.
      if (now < this.speaker.until) this.waiting.unshift(this.speaker.seatId);
      this.speaker = { seatId: "", until: 0 };
    } else if (now >= this.speaker.until) {
      const seatId = this.waiting.shift() ?? "";
      this.speaker = { seatId, until: seatId ? now + READING_MS : 0 };
    }
    const seat = view.seats[this.speaker.seatId];
    const [words, place] = [seat ? reasonOf(view, seat) : "", this.board.speech(this.speaker.seatId)];
    pop(
      this.slot.show([words, place], () =>
        words && place ? bubble(this.scene, words, place.area, place.mouth).setDepth(LAYER.reason) : null,
      ),
    );
  }
}
