import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { joined } from "../../common/present/story.ts";
import { roleName, wordingOf } from "../../common/present/wording.ts";
import { resultWord, type ResultWord } from "../../common/present/words.ts";
import { nameOf, seatsOf, sortedBy, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { SeatLabel } from "../../common/ui/seat-row.tsx";
import { cluesOf } from "../components/clue-log.tsx";
import { Picture } from "../components/picture.tsx";
import { PowerTag } from "../components/twist.tsx";
import { language } from "../language.ts";

export function Words({ view }: { view: PartyView }): JSX.Element {
  const { guess } = view;
  const { wordWas, twinWas } = wordingOf(view);
  const cards: [string, ResultWord][] = [
    [wordWas, resultWord(view, "word", language.value)],
    [twinWas, resultWord(view, "twin", language.value)],
    [
      joined(text.guessed(nameOf(view, guess.seatId)), guess.verdict && text[guess.verdict]),
      { text: guess.text, picture: "", others: [] },
    ],
  ];
  return (
    <dl class={view.question ? "words questions" : "words"}>
      {cards
        .filter(([, shown]) => shown.text)
        .map(([lead, shown]) => (
          <div>
            <dt>{lead}</dt>
            <dd dir="auto">
              {shown.picture && <Picture name={shown.picture} />}
              {shown.text}
              {shown.others.map((other) => (
                <small lang={other.language}>{other.text}</small>
              ))}
            </dd>
          </div>
        ))}
    </dl>
  );
}

/** A question is too long to repeat beside each name. */
function heldBy(view: PartyView, { card }: NamedSeat): string {
  if (card !== "word" && card !== "twin") return text.noWord;
  return view.question ? text.question.held[card] : resultWord(view, card, language.value).text;
}

function Testimony({ view, seat }: { view: PartyView; seat: NamedSeat }): JSX.Element {
  const clues = cluesOf(view, seat.id);
  const tipped = view.seats[seat.tip];
  const isOdd = seat.side === "odd";
  const expression = view.winner === "void" ? "neutral" : seat.gained === 0 ? "sad" : isOdd ? "smug" : "happy";
  const note = joined(seat.role && roleName(view, seat.role), seat.left ? text.left : !seat.inPlay && text.out);
  return (
    <li class={isOdd ? "row testimony odd" : "row testimony"}>
      <SeatLabel seat={seat} expression={expression} tag={<PowerTag seat={seat} />} note={note} />
      <bdi class="held">{heldBy(view, seat)}</bdi>
      {clues && <p class="said">{clues}</p>}
      {tipped && (
        <p class="tipped">
          {joined(text.phoneNight.tipped(tipped.name), tipped.side === "odd" ? text.right : text.wrong)}
        </p>
      )}
    </li>
  );
}

/** Everyone's clues beside the word that they held, the odd side first. */
export function Replay({ view }: { view: PartyView }): JSX.Element {
  const seats = sortedBy(seatsOf(view, view.lineup), (seat) => Number(seat.side === "odd"));
  return (
    <>
      <h2>{text.phone.result.cards}</h2>
      <ul class="rows">
        {seats.map((seat) => (
          <Testimony key={seat.id} view={view} seat={seat} />
        ))}
      </ul>
    </>
  );
}
