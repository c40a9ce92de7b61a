import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { pointsOf } from "../../common/protocol/points.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { storyOf } from "../../common/present/story.ts";
import { Shapes } from "../../common/ui/figure.tsx";
import { Button } from "../components/button.tsx";
import { Peek } from "../components/card.tsx";
import { Confirmed } from "../components/confirm.tsx";
import { Countdown } from "../components/countdown.tsx";
import { Footer } from "../components/footer.tsx";
import { Title } from "../components/title.tsx";
import { UnknownWord } from "../components/unknown-word.tsx";
import type { Player } from "../session.ts";
import { Easel, FinishedLines } from "./easel.tsx";
import { coatOf, Layer, Line } from "./lines.tsx";
import { REACH } from "./pen.ts";
import { useTouches } from "./touches.ts";
import type { PenState, Turn } from "./turn.ts";

const LOW_ON_INK = 0.85;

type Advice = keyof typeof text.sketch.advice;

function adviceFor({ shown, used, isHeld, hasMissed }: PenState): Advice {
  if (used >= 1) return "noInk";
  if (hasMissed) return "missed";
  if (used >= LOW_ON_INK) return "lowInk";
  return shown.length === 0 ? "empty" : isHeld ? "drawing" : "lifted";
}

/** With its point at (0, 0). */
function Pencil({ colour, transform }: { colour: string; transform: string }): JSX.Element {
  const shapes = [
    inked("M0 0L-19-46H19Z", PALETTE.folder),
    inked("M0 0L-7-17H7Z", PALETTE.ink),
    inked("M-19-46v-130h38v130Z", colour),
    line("M0-50v-122", 3),
    inked("M-19-176v-18a19 16 0 0 1 38 0v18Z", "#FF8687"),
  ];
  return <Shapes of={shapes} transform={transform} />;
}

/** The only part that is drawn again as the finger moves. */
function OwnLine({ turn, colour }: { turn: Turn; colour: string }): JSX.Element {
  const { shown, isHeld, used } = turn.state.value;
  const [tip] = pointsOf(shown.slice(-2));
  const lean = tip && (tip.y < 190 ? 150 : 30) * (tip.x > 860 ? -1 : 1);
  return (
    <Layer look="live">
      {tip && !isHeld && used < 1 && <circle class="ring" cx={tip.x} cy={tip.y} r={REACH * 0.7} fill={colour} />}
      <Line points={shown} colour={colour} />
      {tip && used < 1 && <Pencil colour={colour} transform={`translate(${tip.x} ${tip.y}) rotate(${lean})`} />}
    </Layer>
  );
}

/** For whoever has the pen, in the open even on a shared phone. */
export function Pad({ player, turn }: { player: Player; turn: Turn }): JSX.Element {
  const { view, me, sharedAs } = player;
  const { sketch } = text;
  const [pickedId, pick] = useState("");
  const paper = useRef<HTMLDivElement>(null);
  useTouches(paper, turn);
  const advice = useComputed(() => adviceFor(turn.state.value)).value;
  const isHeld = useComputed(() => turn.state.value.isHeld).value;
  const isFinishing = turn.isFinishing.value;
  const isEmpty = advice === "empty";
  const isWarning = advice === "noInk" || advice === "missed" || advice === "lowInk";
  return (
    <div class={`screen pad${isHeld ? " inking" : ""}${sharedAs ? " named" : ""}`}>
      <Title headline={sharedAs ? storyOf(view).headline : sketch.yourPen} detail={sketch.oneLine}>
        <Countdown view={view} />
      </Title>
      <Easel view={view} pickedId={pickedId} onPick={pick} paper={paper}>
        <FinishedLines view={view} pickedId={pickedId} />
        <OwnLine turn={turn} colour={coatOf(view, me.id)} />
      </Easel>
      <Footer>
        <p class={isWarning ? "advice warning" : "advice"} role="status">
          {sketch.advice[advice]}
        </p>
        <Peek player={player} />
        {isEmpty && me.secret?.may.includes("unknownWord") ? (
          <UnknownWord player={player} />
        ) : (
          <Button
            look="quiet"
            disabled={isEmpty || view.paused || isFinishing}
            onTap={() => turn.draw((pen) => pen.startAgain())}
          >
            {sketch.startAgain}
          </Button>
        )}
        <Confirmed
          key={isEmpty}
          look="primary"
          label={sketch.done}
          warning={isEmpty ? sketch.passWarning : undefined}
          disabled={isFinishing}
          onConfirm={() => turn.finish()}
        />
      </Footer>
    </div>
  );
}
