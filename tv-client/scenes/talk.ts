import { storyOf } from "../../common/present/story.ts";
import { readyToVote } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { LAYER, type Board } from "../board/board.ts";
import { hasPhotoBoard } from "../board/clue-card.ts";
import { Cork } from "../board/cork.ts";
import { ListBoard } from "../board/list-board.ts";
import { readyPips } from "../board/marks.ts";
import { PhotoBoard } from "../board/photo-board.ts";
import { Reasons } from "../board/reasons.ts";
import { Strings } from "../board/strings.ts";
import { lampAt, mostSuspected, pointings, type Lamp } from "../board/suspicion.ts";
import { Slot } from "../drawing/group.ts";
import { play } from "../sound/cues.ts";
import { playRoundCue } from "../sound/round-cue.ts";
import { Header, HEADER_RIGHT } from "../widgets/header.ts";
import { headerLeft, Stopwatch } from "../widgets/stopwatch.ts";
import { Screen, type InspectorPlace } from "./shared/screen.ts";

const BELOW_THE_PHOTOS: InspectorPlace = {
  figure: { left: 668, top: 850, width: 230, height: 230 },
  bubble: { left: 892, top: 820, width: 360, height: 210 },
};
const BETWEEN_THE_ROWS: InspectorPlace = {
  figure: { left: 850, top: 880, width: 220, height: 200 },
  bubble: { left: 814, top: 660, width: 292, height: 220 },
};

/** The evidence board: everyone's clues, and red string from each pointing finger. */
export default class Talk extends Screen {
  private board!: Board;
  private cork!: Cork;
  private strings!: Strings;
  private reasons!: Reasons;
  private header!: Header;
  private stopwatch!: Stopwatch;
  private pips!: Slot;
  private lamp!: Lamp | null;

  shows({ phase }: PartyView): boolean {
    return phase === "talk";
  }

  override builtFrom(view: PartyView): unknown {
    return [view.matchNumber, view.round, view.lineup, hasPhotoBoard(view)];
  }

  override inspectorPlace(): InspectorPlace {
    return this.board instanceof PhotoBoard ? BELOW_THE_PHOTOS : BETWEEN_THE_ROWS;
  }

  create(): void {
    const hasPhotos = hasPhotoBoard(this.view);
    this.cork = new Cork(this, hasPhotos ? 420 : 190);
    this.board = hasPhotos ? new PhotoBoard(this) : new ListBoard(this, this.view);
    this.strings = new Strings(this, LAYER.string);
    this.reasons = new Reasons(this, this.board);
    this.header = new Header(this);
    this.stopwatch = new Stopwatch(this);
    this.pips = new Slot();
    this.lamp = null;
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const isLive = before !== null && this.lamp !== null;
    this.lamp = lampAt(this.lamp, mostSuspected(pointings(view)), this.now);
    this.pinUp(this.lamp, isLive);
    this.reasons.hear(view, isLive ? before : null);
    this.header.show(storyOf(view), headerLeft(view));
    const { ready, people } = readyToVote(view);
    const needed = Math.floor(people / 2) + 1;
    this.pips.show([ready, people], () => (people > 0 ? readyPips(this, HEADER_RIGHT, 150, ready, needed) : null));
    playRoundCue(view, before);
  }

  override update(): void {
    const { lamp } = this;
    this.stopwatch.tick(this.view, this.now);
    this.lamp = lamp && lampAt(lamp, lamp.leaderId, this.now);
    if (this.lamp && this.lamp !== lamp) {
      this.pinUp(this.lamp, true);
      if (this.lamp.seatId) play("lamp");
    }
    this.strings.draw((pointing) => this.board.route(pointing));
    this.reasons.show(this.view, this.now);
  }

  private pinUp({ seatId }: Lamp, isLive: boolean): void {
    const all = pointings(this.view);
    this.cork.draw(seatId !== "");
    this.board.show(this.view, all, seatId, isLive);
    this.strings.show(all, isLive);
    // The first frame of a scene has no `update`.
    this.strings.draw((pointing) => this.board.route(pointing));
  }
}
