import { text } from "../../common/locales/text.ts";
import { storyOf } from "../../common/present/story.ts";
import { mediumOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { choicePart, chooserId, weighedId } from "../acting/choice.ts";
import { closeUpPart } from "../acting/close-up.ts";
import { EASEL } from "../acting/sketch.ts";
import { isCalm } from "../drawing/motion.ts";
import type { Frame } from "../drawing/picture.ts";
import { EaselScreen } from "../sketch/easel-screen.ts";
import { onScreen, PAPER, studioBench, studioPaper, UNDER_THE_LAMP } from "../sketch/layout.ts";
import { play } from "../sound/cues.ts";
import { Beam } from "../widgets/beam.ts";
import { JudgeBench } from "../widgets/judge-bench.ts";
import { headerLeft } from "../widgets/stopwatch.ts";

const PLACES = { [EASEL]: onScreen(PAPER.studio, { x: 500, y: 350 }) };
const JUDGE = { ...UNDER_THE_LAMP, y: 900, scale: 0.96 };

const isGuess = ({ phase }: PartyView): boolean => phase === "guess";
const deciderId = (view: PartyView): string => (isGuess(view) ? view.guesserId : chooserId(view));
const benchIds = (view: PartyView): string[] =>
  isGuess(view) ? view.order.filter((id) => id !== view.guesserId) : view.candidates;

/** One player studies the drawing: a caught impostor for the last guess, or the Judge to settle a tie. */
export default class SketchDecision extends EaselScreen {
  private weighed!: string;

  protected get paper(): Frame {
    return studioPaper(benchIds(this.view).length);
  }

  shows(view: PartyView): boolean {
    return (isGuess(view) || view.phase === "choice") && mediumOf(view) === "lines";
  }

  override builtFrom(view: PartyView): unknown {
    return [view.phase, deciderId(view), benchIds(view)];
  }

  create(): void {
    const { view, lineup } = this;
    const bench = studioBench(benchIds(view).length);
    this.setUp([bench]);
    lineup.arrange(seatsOf(view, benchIds(view)), bench.spots);
    new Beam(lineup).shineOn(UNDER_THE_LAMP);
    for (const seat of seatsOf(view, [deciderId(view)])) {
      lineup.place(seat, isGuess(view) ? UNDER_THE_LAMP : JUDGE);
      if (!isGuess(view)) new JudgeBench(lineup, seat, JUDGE).threaten();
    }
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    this.header.show(storyOf(view), headerLeft(view));
    if (before && before.step !== view.step && isGuess(view)) play("heartbeat");
    this.stage();
  }

  override update(): void {
    this.stopwatch.tick(this.view, this.now);
    if (this.weighing !== this.weighed) this.stage();
  }

  private get weighing(): string {
    return isGuess(this.view) || isCalm() ? "" : weighedId(this.view, this.now);
  }

  private stage(): void {
    const { view, lineup, weighing } = this;
    for (const seat of seatsOf(view, [...benchIds(view), deciderId(view)])) {
      const isDecider = seat.id === deciderId(view);
      if (!isGuess(view)) lineup.direct(seat.id, choicePart(view, seat, weighing), isDecider ? undefined : seat.name);
      else {
        const part = closeUpPart(view, seat);
        lineup.direct(
          seat.id,
          isDecider ? { ...part, watches: EASEL } : { ...part, light: "plain" },
          seat.name,
          PLACES,
        );
      }
    }
    this.weighed = weighing;
    this.pickOut(weighing, isCalm() && !isGuess(view));
    this.caption(weighing, isGuess(view) ? text.tvSketch.whatIsIt : text.tvSketch.whoseLine);
  }
}
