import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { numberIn } from "../../common/present/answers.ts";
import { nameOf, seatsOf } from "../../common/protocol/read-view.ts";
import { SeatLabel } from "../../common/ui/seat-row.tsx";
import { Button } from "../components/button.tsx";
import { Countdown } from "../components/countdown.tsx";
import { Footer } from "../components/footer.tsx";
import { Form } from "../components/form.tsx";
import { Keypad, NumberPlacard } from "../components/number-pad.tsx";
import { useHasPassed } from "../components/server-time.ts";
import { Title } from "../components/title.tsx";
import { act, problem, type Player } from "../session.ts";

/** Time enough for an answer to reach the server. */
const LAST_CALL_MS = 1000;

function OwnQuestion({ question }: { question: string }): JSX.Element {
  const card = useRef<HTMLParagraphElement>(null);
  // A screen reader has just lost the button that it was on, and starts here.
  useEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <p class="question" dir="auto" ref={card} tabIndex={-1}>
      {question}
    </p>
  );
}

/** A player's own question, and the means to answer it. `onDone` follows an answer that the server has taken. */
export function Answering({ player, onDone }: { player: Player; onDone: () => void }): JSX.Element {
  const { view, me } = player;
  const { question = "", answer = "", answerKind, targets = [] } = me.secret ?? {};
  const words = text.question;
  const draft = useSignal(answer);
  const isNumber = answerKind === "number";
  const named = targets.includes(draft.value) ? nameOf(view, draft.value) : "";

  async function send(): Promise<void> {
    const number = numberIn(draft.value);
    if (isNumber && number === undefined) problem.value = "number-needed";
    else if (await act("answer", isNumber ? { number } : { seatId: draft.value })) onDone();
  }

  // What stands on the placard when the time runs out is the answer, sent or not.
  const isLastCall = useHasPassed(view.deadline > 0 && !view.paused ? view.deadline - LAST_CALL_MS : Infinity);
  const isUnsent = draft.value !== answer && (isNumber ? numberIn(draft.value) !== undefined : named !== "");
  useEffect(() => void (isLastCall && isUnsent && send()), [isLastCall, isUnsent]);

  return (
    <Form onSend={send}>
      <div class={isNumber ? "content answering numeric" : "content answering"}>
        <Title headline={words.yours} detail={words.oneDiffers}>
          <Countdown view={view} />
        </Title>
        <OwnQuestion question={question || text.phone.card.keptBack.advice} />
        {!isNumber && (
          <div class="rows people" role="radiogroup" aria-label={words.pickSomeone}>
            {seatsOf(view, targets).map((seat) => (
              <label key={seat.id} class={seat.id === draft.value ? "row chosen" : "row"}>
                <input
                  type="radio"
                  name="answer"
                  checked={seat.id === draft.value}
                  onChange={() => (draft.value = seat.id)}
                />
                <SeatLabel
                  seat={seat}
                  expression={seat.id === draft.value ? "wide" : "neutral"}
                  note={seat.id === me.id && text.phoneNight.you}
                />
              </label>
            ))}
          </div>
        )}
      </div>
      <div class="answer-dock">
        {isNumber && <NumberPlacard typed={draft} character={me.character} />}
        <Footer>
          {isNumber && <Keypad typed={draft} />}
          <Button meaning="answer" disabled={!isNumber && !named}>
            {isNumber ? words.send : named ? words.sendName(named) : words.pickSomeone}
          </Button>
        </Footer>
      </div>
    </Form>
  );
}
