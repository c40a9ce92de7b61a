import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { text } from "../../../common/locales/text.ts";
import { storyOf } from "../../../common/present/story.ts";
import { nameOf } from "../../../common/protocol/read-view.ts";
import { Button } from "../../components/button.tsx";
import type { Player } from "../../session.ts";
import { Answering } from "../answering.tsx";
import { Waiting } from "../waiting.tsx";

/** Neither the question nor the answer stays in a neighbour's sight. */
function Answered({ player, answer, onChange }: { player: Player; answer: string; onChange: () => void }): JSX.Element {
  const { view } = player;
  const { isIn, youAnswered, change } = text.question;
  const receipt = useRef<HTMLParagraphElement>(null);
  useEffect(() => receipt.current?.focus({ preventScroll: true }), []);
  return (
    <Waiting player={player} story={{ ...storyOf(view), headline: isIn }}>
      <p class="for-readers" ref={receipt} tabIndex={-1}>
        {youAnswered(player.me.secret?.answerKind === "player" ? nameOf(view, answer) : answer)}
      </p>
      <Button look="quiet" onTap={onChange}>
        {change}
      </Button>
    </Waiting>
  );
}

export default function Answers({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const [isChanging, setChanging] = useState(false);
  const answer = me.secret?.answer;
  if (me.awaited || (answer && isChanging)) return <Answering player={player} onDone={() => setChanging(false)} />;
  if (!answer) return <Waiting player={player} story={storyOf(view, true)} />;
  return <Answered player={player} answer={answer} onChange={() => setChanging(true)} />;
}
