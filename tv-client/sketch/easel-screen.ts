import { text } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Slot } from "../drawing/group.ts";
import type { Frame } from "../drawing/picture.ts";
import { HEADER_HEIGHT } from "../drawing/screen.ts";
import { Screen } from "../scenes/shared/screen.ts";
import { Header } from "../widgets/header.ts";
import { Stopwatch } from "../widgets/stopwatch.ts";
import { categoryTag, drawBench, drawEasel } from "./furniture.ts";
import { FLOOR, type Bench } from "./layout.ts";
import { finishedLines } from "./lines.ts";
import { ownerTags } from "./owner-tags.ts";
import { lineOf, Sheet } from "./sheet.ts";
import { captionTray } from "./tray.ts";

/** A screen that has the drawing on an easel. The Inspector keeps to the header, where he covers none of it. */
export abstract class EaselScreen extends Screen {
  /** Above the screens that these phases have in a game of words. */
  override readonly priority = 2;
  protected abstract readonly paper: Frame;
  protected sheet!: Sheet;
  protected header!: Header;
  protected stopwatch!: Stopwatch;
  protected tray!: Slot;
  private pins!: Slot;

  override builtFrom({ matchNumber, lineup }: PartyView): unknown {
    return [matchNumber, lineup];
  }

  protected setUp(benches: Bench[]): void {
    this.lineup.setRoom({ wallTop: HEADER_HEIGHT, floorTop: FLOOR });
    for (const bench of benches) drawBench(this.lineup, bench);
    drawEasel(this, this.paper);
    categoryTag(this, this.paper, this.view.category);
    this.sheet = new Sheet(this, this.paper);
    this.header = new Header(this);
    this.stopwatch = new Stopwatch(this);
    [this.tray, this.pins] = [new Slot(), new Slot()];
  }

  /** Shows the drawing with one player's lines picked out, or nobody's. Then `pinsAll` gives every line a small face. */
  protected pickOut(seatId: string, pinsAll = false): void {
    const { view, paper } = this;
    const lines = finishedLines(view);
    const pinned = lines.filter((line) => pinsAll || line.seatId === seatId);
    this.sheet.show(lines.map((line) => lineOf(view, line)));
    this.sheet.pickOut(lines.filter((line) => line.seatId === seatId).map((line) => lineOf(view, line, "picked")));
    this.pins.show([seatId, pinned.length], () =>
      ownerTags(this, paper, view, pinned, pinsAll ? "small face" : "face"),
    );
  }

  /** Says in the tray whose lines are picked out, and if nobody's are, these words. */
  protected caption(seatId: string, otherwise: string): void {
    const [owner] = seatsOf(this.view, [seatId]);
    const words = owner ? text.tvSketch.drawnBy(owner.name) : otherwise;
    this.tray.show([seatId, words], () => captionTray(this, this.paper, words, owner));
  }
}
