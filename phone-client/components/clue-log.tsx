import type { ComponentChildren, JSX } from "preact";
import { joined } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { mediumOf, writtenClues } from "../../common/protocol/read-view.ts";
import type { ClueView, PartyView } from "../../common/protocol/view.ts";
import { SeatRow } from "../../common/ui/seat-row.tsx";
import { Answer } from "./answers.tsx";
import { Drawing, sketching } from "../sketch/load.tsx";

export function ClueText({ view, clue }: { view: PartyView; clue: ClueView }): JSX.Element {
  if (mediumOf(view) === "answers") return <Answer view={view} seatId={clue.seatId} />;
  if (clue.struck) return <span class="status struck">{text.classroom.struck}</span>;
  if (!clue.text) return <span class="status">{clue.passed ? text.passed : text.spoken}</span>;
  return <bdi class="clue">{text.quoted(clue.text)}</bdi>;
}

/** A seat's lines, or its typed clues of every round, each in its own direction of writing. */
export function cluesOf(view: PartyView, seatId: string): ComponentChildren {
  if (mediumOf(view) === "answers") return <Answer view={view} seatId={seatId} />;
  const OwnLines = view.strokes.length > 0 && sketching(view)?.OwnLines;
  if (OwnLines) return <OwnLines view={view} seatId={seatId} />;
  const clues = writtenClues(view, seatId);
  return (
    clues.length > 0 &&
    clues.map((clue) => [
      clue.struck ? <ClueText view={view} clue={clue} /> : <bdi class="quote">{text.quoted(clue.text)}</bdi>,
      " ",
    ])
  );
}

/** Every clue of the match, in the order given. */
export function ClueLog({ view }: { view: PartyView }): JSX.Element {
  if (view.strokes.length > 0) return <Drawing view={view} />;
  const when = ({ round, lap }: ClueView): string =>
    joined(view.round > 1 && text.round(round), view.lap > 1 && text.lap(lap));
  return (
    <ol class="rows">
      {view.clues.map((clue) => {
        const seat = view.seats[clue.seatId];
        return (
          seat && (
            <SeatRow seat={seat} note={when(clue)}>
              <ClueText view={view} clue={clue} />
            </SeatRow>
          )
        );
      })}
    </ol>
  );
}

/** The typed clues alone, as a reminder for whoever has to think of a word. The newest are first, clear of the footer. */
export function ClueChips({ view }: { view: PartyView }): JSX.Element | null {
  // oxlint-disable-next-line unicorn/no-array-reverse -- Safari 15 has no toReversed, and this is a copy.
  const typed = view.clues.filter((clue) => clue.text).reverse();
  if (typed.length === 0) return null;
  return (
    <ul class="chips" aria-label={text.phone.sheets.clues}>
      {typed.map((clue) => (
        <li dir="auto">{clue.text}</li>
      ))}
    </ul>
  );
}
