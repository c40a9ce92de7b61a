import type { JSX } from "preact";
import { plain } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import { tableQuestion } from "../../common/present/answers.ts";
import { presentClue, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Avatar } from "../../common/ui/figure.tsx";
import { SeatName } from "../../common/ui/seat-row.tsx";

/** For those on a shared phone who read another language, and must also see whether theirs was the odd one. */
function translations(view: PartyView): [question: string, language: string][] {
  const read = Object.values(view.seats).map(
    ({ secret, language }) => [secret?.tableQuestion ?? "", language] as const,
  );
  return Array.from(new Map(read)).filter(([question]) => question && question !== tableQuestion(view));
}

/** The same on every phone, the odd player's too. Nothing until it has been shown. */
export function TableQuestion({ view }: { view: PartyView }): JSX.Element | null {
  if (!view.question) return null;
  const isBig = view.phase === "placards";
  return (
    <p class={isBig ? "question dropped" : "question small"}>
      {!isBig && <span class="flag">{plain(text.question.real)} </span>}
      <span dir="auto">{tableQuestion(view)}</span>
      {translations(view).map(([question, language]) => (
        <small key={question} lang={language}>
          {question}
        </small>
      ))}
    </p>
  );
}

/** What is on a player's placard, once they have turned. */
export function Answer({ view, seatId }: { view: PartyView; seatId: string }): JSX.Element | null {
  const clue = presentClue(view, seatId);
  if (!clue) return null;
  if (!clue.text) return <span class="answer blank">{text.question.blank}</span>;
  const named = view.seats[clue.answerId];
  return (
    <span class={named ? "answer named" : "answer number"}>
      <span class="for-readers">{text.question.says} </span>
      {named && <Avatar character={named.character} />}
      <bdi>{clue.text}</bdi>
    </span>
  );
}

export function Placards({ view }: { view: PartyView }): JSX.Element {
  return (
    <ul class="placards">
      {seatsOf(view, view.order).map((seat) => (
        <li key={seat.id}>
          <Avatar character={seat.character} expression={view.question ? "glance" : "wide"} />
          <SeatName seat={seat} /> <Answer view={view} seatId={seat.id} />
        </li>
      ))}
    </ul>
  );
}
