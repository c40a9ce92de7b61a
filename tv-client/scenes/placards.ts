import { CAST } from "../../common/art/cast.ts";
import { lit, plain } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import { beatOf } from "../../common/present/open-vote.ts";
import { joined, storyOf } from "../../common/present/story.ts";
import { mediumOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView, Phase } from "../../common/protocol/view.ts";
import { answersPart, raisedFingers, showingOf, THE_QUESTION } from "../acting/answers.ts";
import { fingersAt, lampAt, mostSuspected, type Lamp } from "../board/suspicion.ts";
import { group, Slot } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive } from "../drawing/motion.ts";
import { DEPTH, MARGIN } from "../drawing/screen.ts";
import { AnswerPlacard } from "../placards/answer-placard.ts";
import {
  DESK_TOP,
  INSPECTOR_LEFT,
  MOST_BESIDE_INSPECTOR,
  placardRoom,
  standsFor,
  type Stand,
} from "../placards/layout.ts";
import { QUESTION_CARD, questionCard } from "../placards/question-card.ts";
import { play } from "../sound/cues.ts";
import { playRoundCue } from "../sound/round-cue.ts";
import { Beam } from "../widgets/beam.ts";
import { Header } from "../widgets/header.ts";
import { headerLeft, Stopwatch } from "../widgets/stopwatch.ts";
import { Screen, type InspectorPlace } from "./shared/screen.ts";

const PHASES = new Set<Phase>(["deal", "answers", "placards", "talk", "vote", "fingers"]);
const CAPTION_WIDTH = 1480;

const BESIDE_THE_ROW: InspectorPlace = {
  figure: { left: INSPECTOR_LEFT + 40, top: 720, width: 320, height: 320 },
  bubble: { left: INSPECTOR_LEFT, top: 420, width: 310, height: 290 },
};
/** He speaks over the caption, and keeps above the footnotes. */
const AT_THE_DESK: InspectorPlace = {
  figure: { left: 1700, top: DESK_TOP, width: 110, height: 88 },
  bubble: { left: MARGIN - 10, top: DESK_TOP + 14, width: 1580, height: 68 },
};

/** On the desk. Once the question hangs in the header's place, this tells the story. */
function captionOf(view: PartyView): string {
  const { askedElse, explain, allButOne } = text.question;
  if (!view.question) return allButOne;
  const { headline, detail } = storyOf(view);
  if (view.phase === "placards") return `${askedElse} ${lit(explain)}`;
  if (view.phase === "talk") return `${lit(explain)} ${joined(text.evidence.pointNow, detail)}`;
  return joined(lit(plain(headline)), detail);
}

/** Everyone holds a placard, from the deal to the vote. They turn together, and then the table's question drops. */
export default class Placards extends Screen {
  /** Above the screens of the word games, and below the how-to-play and the count of an open vote. */
  override readonly priority = 0.5;
  private stands!: Stand[];
  private placards!: AnswerPlacard[];
  private beam!: Beam;
  private header!: Header;
  private stopwatch!: Stopwatch;
  private slots!: Record<"question" | "caption", Slot>;
  private lamp!: Lamp | null;

  shows(view: PartyView, now: number): boolean {
    return mediumOf(view) === "answers" && PHASES.has(view.phase) && beatOf(view, now) === undefined;
  }

  override builtFrom({ matchNumber, lineup, guards }: PartyView): unknown {
    return [matchNumber, lineup, guards.inspector];
  }

  override inspectorPlace({ lineup }: PartyView): InspectorPlace {
    return lineup.length <= MOST_BESIDE_INSPECTOR ? BESIDE_THE_ROW : AT_THE_DESK;
  }

  create(): void {
    const seats = seatsOf(this.view, this.view.lineup);
    const holders = seats.map(({ character }) => ({ character, shoulders: CAST[character].shoulders }));
    this.lineup.setRoom(placardRoom(holders.length));
    this.stands = standsFor(holders, this.view.guards.inspector);
    this.placards = this.stands.map((stand) => new AnswerPlacard(this.lineup, stand));
    this.beam = new Beam(this.lineup);
    this.header = new Header(this);
    this.stopwatch = new Stopwatch(this);
    this.slots = { question: new Slot(), caption: new Slot() };
    this.lamp = null;
  }

  protected draw(view: PartyView, before: PartyView | null): void {
    const isLive = before !== null && this.lamp !== null;
    const fingers = raisedFingers(view);
    this.lamp = lampAt(view.phase === "talk" ? this.lamp : null, mostSuspected(fingers), this.now);
    this.stage(this.lamp, isLive);

    this.header.show(view.question ? { headline: "", detail: "" } : storyOf(view), headerLeft(view));
    const card = this.slots.question.show(view.question, () =>
      view.question ? questionCard(this, view.question) : null,
    );
    if (isLive) arrive(card, { y: -140 }, { duration: 620, ease: "Bounce.Out" });
    const caption = captionOf(view);
    const style = { font: "body", size: 44, width: CAPTION_WIDTH, lines: 2, height: 66, align: "left" } as const;
    this.slots.caption.show(caption, () =>
      group(this, MARGIN, DESK_TOP + 48, [new Label(this, 0, 0, caption, style)]).setDepth(DEPTH.cards),
    );

    playRoundCue(view, before);
    const raised = fingers.find(({ fromId, toId }) => before?.seats[fromId]?.pointsAt !== toId);
    if (isLive && raised && view.phase === "talk") play("twang", fingersAt(fingers, raised.toId) / view.order.length);
  }

  override update(): void {
    const { lamp } = this;
    this.stopwatch.tick(this.view, this.now);
    this.lamp = lamp && lampAt(lamp, lamp.leaderId, this.now);
    if (!this.lamp || this.lamp === lamp) return;
    this.stage(this.lamp, true);
    if (this.lamp.seatId) play("lamp");
  }

  private stage({ seatId: lampId }: Lamp, isLive: boolean): void {
    const { view, lineup, stands } = this;
    const [seats, fingers] = [seatsOf(view, view.lineup), raisedFingers(view)];
    lineup.arrange(
      seats,
      stands.map(({ spot }) => spot),
    );
    seats.forEach((seat, index) => {
      const part = answersPart(view, seat, lampId);
      const spot = stands[index]?.spot;
      if (!spot) return;
      // The usual place of a tag is behind this placard.
      lineup.direct(seat.id, { ...part, tag: undefined }, undefined, { [THE_QUESTION]: QUESTION_CARD });
      const target = lineup.suspect(part.points ?? "");
      this.placards[index]?.show(
        {
          name: seat.name,
          showing: showingOf(view, seat),
          light: seat.id === lampId ? "lit" : (part.light ?? "plain"),
          freeSide: target ? (target.spot.x < spot.x ? -1 : 1) : 0,
          fingers: fingersAt(fingers, seat.id),
          isReady: view.phase === "talk" && seat.ready,
          tag: part.tag,
        },
        isLive,
      );
    });
    this.beam.shineOn(stands[view.lineup.indexOf(lampId)]?.light);
  }
}
