import { lineUpTo } from "../../common/art/line.ts";
import { text } from "../../common/locales/text.ts";
import { joined, storyOf } from "../../common/present/story.ts";
import { mediumOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { EASEL, watchingPart } from "../acting/sketch.ts";
import { Slot } from "../drawing/group.ts";
import { arrive, isCalm } from "../drawing/motion.ts";
import type { Frame } from "../drawing/picture.ts";
import { Artist } from "../sketch/artist.ts";
import { EaselScreen } from "../sketch/easel-screen.ts";
import { onScreen, studioBench, studioPaper, UNDER_THE_LAMP } from "../sketch/layout.ts";
import { marksOf, penOf, presentLine, tracedShare, traceOf, type Trace } from "../sketch/lines.ts";
import { Scratch } from "../sketch/scratch.ts";
import { lineOf } from "../sketch/sheet.ts";
import { namesInTray, nameTray } from "../sketch/tray.ts";
import { playRoundCue } from "../sound/round-cue.ts";
import { Beam } from "../widgets/beam.ts";
import type { Point } from "../widgets/face.ts";
import { headerLeft } from "../widgets/stopwatch.ts";

const othersOf = ({ order, speakerId }: PartyView): string[] => order.filter((id) => id !== speakerId);

/** Each in turn stands at the easel and adds a line, while the rest watch the pencil from the bench. */
export default class SketchTurns extends EaselScreen {
  private artist!: Artist | null;
  private stand!: Slot;
  private trace!: Trace | null;
  private scratch!: Scratch;
  /** The bench's eyes hold on to this, and follow it as it moves. */
  private watched!: Point;
  /** How much of which line was last painted. */
  private painted!: string;
  private dressed!: string;

  protected get paper(): Frame {
    return studioPaper(othersOf(this.view).length);
  }

  shows(view: PartyView): boolean {
    return view.phase === "clues" && mediumOf(view) === "lines";
  }

  override builtFrom(view: PartyView): unknown {
    return [view.matchNumber, othersOf(view).length];
  }

  create(): void {
    this.setUp([studioBench(othersOf(this.view).length)]);
    new Beam(this.lineup).shineOn(UNDER_THE_LAMP);
    this.artist = this.trace = null;
    this.painted = this.dressed = "";
    this.stand = new Slot();
    this.scratch = new Scratch();
    this.watched = { x: 0, y: 0 };
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    // Most views bring only a few more points.
    const dressed = JSON.stringify([view.step, view.clues, view.seats, view.duration > 0]);
    if (dressed !== this.dressed) this.dress(view, before);
    this.dressed = dressed;
    this.trace = traceOf(this.trace, view, this.now, before !== null && !isCalm());
    playRoundCue(view, before);
    this.update();
  }

  override update(): void {
    const { view, now, trace } = this;
    this.stopwatch.tick(view, now);
    const line = presentLine(view);
    if (!trace || !line) return;
    const share = tracedShare(trace, now);
    const painted = [trace.attempt, line.points.length, share].join();
    if (painted === this.painted) return;
    this.painted = painted;
    const points = lineUpTo(line.points, share);
    const pen = penOf(points);
    this.sheet.grow({ ...lineOf(view, line), points });
    this.artist?.hold(pen && onScreen(this.paper, pen));
    Object.assign(this.watched, onScreen(this.paper, pen ?? { x: 0, y: 300 }));
    this.scratch.follow(pen, now);
  }

  private dress(view: PartyView, before: PartyView | null): void {
    const { lineup } = this;
    const others = seatsOf(view, othersOf(view));
    // Nobody walks through the ledges to their next place.
    if (view.lap !== before?.lap) lineup.arrange([], []);
    lineup.arrange(others, studioBench(others.length).spots);
    for (const seat of others) lineup.direct(seat.id, watchingPart(view, seat), seat.name, { [EASEL]: this.watched });

    const [seat] = seatsOf(view, [view.speakerId]);
    const artist = this.stand.show(
      [seat?.id, seat?.connected],
      () => (this.artist = seat ? new Artist(this, seat) : null),
    );
    if (before && before.speakerId !== view.speakerId) arrive(artist, { x: -420 }, { duration: 280 });
    this.painted = "";
    this.pickOut("");
    const names = namesInTray(view).map(({ id, name }) => [name, marksOf(view, id)]);
    this.tray.show(names, () => nameTray(this, this.paper, view));
    const detail = joined(text.sketch.lapOf(view.lap, view.settings.laps), text.tvSketch.oneLineEach);
    this.header.show({ ...storyOf(view), detail }, headerLeft(view));
  }
}
