import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { joined, storyOf, writtenSoFar } from "../../../common/present/story.ts";
import { text } from "../../../common/locales/text.ts";
import { LIMITS } from "../../../common/protocol/limits.ts";
import { mediumOf, nameOf, nextSpeakerId } from "../../../common/protocol/read-view.ts";
import { Button } from "../../components/button.tsx";
import { Peek } from "../../components/card.tsx";
import { ClueChips } from "../../components/clue-log.tsx";
import { Countdown } from "../../components/countdown.tsx";
import { Spotlight } from "../../../common/ui/figure.tsx";
import { Footer } from "../../components/footer.tsx";
import { Field, Form } from "../../components/form.tsx";
import { UnknownWord } from "../../components/unknown-word.tsx";
import { act, type Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";
import { sketching } from "../../sketch/load.tsx";

export function YourTurn({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const clue = useSignal("");
  const { turn } = text.phone;
  const isTyped = view.settings.clues === "typed";
  const mime = me.power === "mime" ? text.phoneNight.mime : undefined;
  const isAtOnce = view.phase === "writing";
  const advice = isAtOnce ? text.ways.typeTogether : isTyped ? turn.typeIt : turn.sayIt;
  return (
    <Form onSend={() => act("clue", { text: clue.value })}>
      <Spotlight character={me.character} costume={me.power || undefined}>
        <h1 class="placard big">{mime?.yours ?? (isAtOnce ? text.ways.yourClue : turn.yours)}</h1>
        <Countdown view={view} />
      </Spotlight>
      <div class="panel">
        <p class="aside optional">{mime?.advice ?? advice}</p>
        {isAtOnce && <p class="aside optional">{writtenSoFar(view)}</p>}
        <ClueChips view={view} />
      </div>
      <Footer>
        {!mime && (
          <Field
            label={isTyped ? turn.label : turn.optionalLabel}
            value={clue}
            maxLength={LIMITS.clueLength}
            kind="word"
          >
            <Countdown view={view} isCopy />
          </Field>
        )}
        <UnknownWord player={player} />
        <Peek player={player} />
        <Button meaning="clue">{mime?.done ?? (isTyped || clue.value ? turn.send : turn.done)}</Button>
      </Footer>
    </Form>
  );
}

function DrawingTurn({ player }: { player: Player }): JSX.Element {
  const { view, me, sharedAs } = player;
  const sketch = sketching(view);
  const turn = sketch?.ownTurn.value;
  if (turn) return <sketch.Pad key={turn.name} player={player} turn={turn} />;
  const lap = text.sketch.lapOf(view.lap, view.settings.laps);
  const detail = joined(lap, nextSpeakerId(view) === me.id && !sharedAs && text.sketch.youAreNext);
  return <Waiting player={player} story={{ ...storyOf(view), detail }} />;
}

export default function Clues({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  if (mediumOf(view) === "lines") return <DrawingTurn player={player} />;
  if (me.awaited) return <YourTurn player={player} />;
  if (view.seats[view.speakerId]?.held) return <Waiting player={player} />;
  const { turn } = text.phone;
  const isMimed = view.seats[view.speakerId]?.power === "mime";
  const detail =
    nextSpeakerId(view) === me.id && !player.sharedAs
      ? joined(isMimed && text.story.mimeTurn, turn.youAreNext)
      : storyOf(view).detail;
  return <Waiting player={player} story={{ headline: turn.speaking(nameOf(view, view.speakerId)), detail }} />;
}
