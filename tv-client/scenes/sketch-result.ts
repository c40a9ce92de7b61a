import { mediumOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { BOARD } from "../board/layout.ts";
import { MARGIN, RIGHT } from "../drawing/screen.ts";
import { STAGE, type ResultLayout } from "../replay/layout.ts";
import { SketchReplay } from "../sketch/replay.ts";
import Result, { BELOW_THE_STAGE } from "./result.ts";
import type { InspectorPlace } from "./shared/screen.ts";

const SIDE = { left: RIGHT - 384, top: 242, width: 384 };

/** The result, with the drawing in place of the rows of clues. */
export default class SketchResult extends Result {
  /** Above the usual result, and below the standings and the podium. */
  override readonly priority = 0.5;

  override shows(view: PartyView): boolean {
    return super.shows(view) && mediumOf(view) === "lines";
  }

  override builtFrom(view: PartyView): unknown {
    return [super.builtFrom(view), view.clues.map(({ struck }) => struck)];
  }

  override inspectorPlace({ night }: PartyView): InspectorPlace | null {
    return night.cases > 0 ? BELOW_THE_STAGE : null;
  }

  protected override layoutFor(notes: number): ResultLayout {
    const isNight = this.view.night.cases > 0;
    const pitch = notes > 2 ? 140 : 166;
    // With no leaderboard, the word's picture is large enough to be held against the drawing.
    const first = isNight ? 480 : pitch;
    const topOf = (note: number): number => SIDE.top + (note && first + (note - 1) * pitch);
    const top = topOf(notes) + 14;
    return {
      rows: [],
      stage: STAGE,
      mugshots: null,
      notes: Array.from({ length: notes }, (_, index) => ({
        ...SIDE,
        top: topOf(index),
        height: topOf(index + 1) - topOf(index) - 14,
      })),
      leaderboard: { ...SIDE, top, height: BOARD.bottom - 6 - top },
      next: { left: MARGIN, top: 960, width: STAGE.width - 26, height: 64 },
    };
  }

  protected override startReplay(): SketchReplay {
    return new SketchReplay(this, this.view);
  }
}
