import { PALETTE } from "../../common/art/palette.ts";
import { beatOf, beatText } from "../../common/present/open-vote.ts";
import { storyOf } from "../../common/present/story.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { costumeOf, isGhost, type Part } from "../acting/part.ts";
import { Slot } from "../drawing/group.ts";
import { arrive } from "../drawing/motion.ts";
import { CENTRE, DEPTH, HEADER_HEIGHT, MARGIN, RIGHT } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { Header } from "../widgets/header.ts";
import type { Spot } from "../widgets/spots.ts";
import { disc, stamp } from "../widgets/stamp.ts";
import { Screen } from "./shared/screen.ts";

const MIDDLE = { x: CENTRE, y: 400 };
const [LEDGE, BACK_LEDGE] = [990, 790];
/** With more in one row, each arm is lost against the neighbour's head. */
const MOST_IN_ROW = 8;

function pointers(view: PartyView): NamedSeat[] {
  return seatsOf(view, view.lineup).filter((seat) => seat.inPlay || isGhost(view, seat));
}

function ledgeSpots(count: number): Spot[] {
  const behind = count > MOST_IN_ROW ? Math.floor(count / 2) : 0;
  const pitch = Math.min(280, (RIGHT - MARGIN) / (count - behind));
  const build = { scale: Math.min(behind > 0 ? 0.55 : 0.8, pitch / 320), pitch, bust: true, ceiling: HEADER_HEIGHT };
  const row = (length: number, y: number): Spot[] =>
    Array.from({ length }, (_, place) => ({ ...build, y, x: CENTRE + (place - (length - 1) / 2) * pitch }));
  return [...row(behind, BACK_LEDGE), ...row(count - behind, LEDGE)];
}

/** An open vote's 3, 2, 1, "Point!". The suspects point at the word, since only the room knows at whom the players do. */
export default class FingerCount extends Screen {
  override readonly priority = 1;
  private header!: Header;
  private numeral!: Slot;

  shows(view: PartyView, now: number): boolean {
    return beatOf(view, now) !== undefined;
  }

  override builtFrom(view: PartyView): unknown {
    return pointers(view).map((seat) => seat.id);
  }

  create(): void {
    const seats = pointers(this.view);
    const benches: [number, number][] = [[LEDGE + 4, 1080]];
    if (seats.length > MOST_IN_ROW) benches.push([BACK_LEDGE + 4, BACK_LEDGE + 24]);
    this.lineup.setRoom({ wallTop: HEADER_HEIGHT, floorTop: LEDGE, benches, darkness: 0.3 });
    this.lineup.arrange(seats, ledgeSpots(seats.length));
    this.header = new Header(this);
    this.numeral = new Slot();
  }

  protected draw(): void {
    this.update();
  }

  override update(): void {
    const { view } = this;
    const beat = beatOf(view, this.now);
    if (beat === undefined) return;
    const { x, y } = MIDDLE;
    const fresh = this.numeral.show(beat, () =>
      (beat > 0
        ? disc(this, x, y, beatText(beat), 180, "amber")
        : stamp(this, x, y, beatText(beat), 200, 1400, PALETTE.red)
      ).setDepth(DEPTH.flying),
    );
    if (!fresh) return;
    this.header.show(storyOf({ ...view, ...(beat === 0 && { duration: 0 }) }));
    const part: Part = beat > 0 ? { expression: "wide" } : { expression: "glare", points: "word" };
    for (const seat of pointers(view))
      this.lineup.direct(seat.id, { ...part, watches: "word", costume: costumeOf(view, seat) }, undefined, {
        word: MIDDLE,
      });
    if (view.paused) return;
    play(beat > 0 ? "beat" : "fingers", (3 - beat) / 2);
    if (beat > 0) arrive(fresh, { scale: 1.25 }, { duration: 220, ease: "Back.Out" });
    else this.slam(fresh);
  }
}
