import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { text } from "../../../common/locales/text.ts";
import { LIMITS } from "../../../common/protocol/limits.ts";
import { Button } from "../../components/button.tsx";
import { Peek } from "../../components/card.tsx";
import { ClueChips } from "../../components/clue-log.tsx";
import { Spotlight } from "../../../common/ui/figure.tsx";
import { Footer } from "../../components/footer.tsx";
import { Field, Form } from "../../components/form.tsx";
import { Title } from "../../components/title.tsx";
import { act, type Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";
import { Drawing } from "../../sketch/load.tsx";

export default function Guess({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const word = useSignal("");
  if (!me.awaited) return <Waiting player={player} />;
  const { guess } = text.phone;
  const isDrawn = view.strokes.length > 0;
  return (
    <Form onSend={() => act("guess", { text: word.value })}>
      <div class={isDrawn ? "content" : "content short"}>
        <Title headline={guess.title} detail={guess.advice} />
        <Drawing view={view} />
      </div>
      {!isDrawn && (
        <>
          <Spotlight character={me.character} sweats>
            <p class="stamp paper optional">{guess.caught}</p>
          </Spotlight>
          <div class="panel">
            <ClueChips view={view} />
          </div>
        </>
      )}
      <Footer>
        <Field label={guess.label} value={word} maxLength={LIMITS.guessLength} kind="word" />
        <Peek player={player} />
        <Button>{guess.send}</Button>
      </Footer>
    </Form>
  );
}
