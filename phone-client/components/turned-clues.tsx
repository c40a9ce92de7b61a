import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { presentClue, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Avatar } from "../../common/ui/figure.tsx";
import { SeatRow } from "../../common/ui/seat-row.tsx";
import { ClueText } from "./clue-log.tsx";

/** Clues that were written at once. Each lands on top as it turns over, so that it is in sight at a big table. */
export function TurnedClues({ view }: { view: PartyView }): JSX.Element {
  const seats = seatsOf(view, view.order).map((seat) => ({ seat, clue: presentClue(view, seat.id) }));
  const faceDown = seats.filter(({ clue }) => !clue);
  // oxlint-disable-next-line unicorn/no-array-reverse -- Safari 15 has no toReversed, and this is a copy.
  const turned = seats.filter(({ clue }) => clue).reverse();
  return (
    <>
      {faceDown.length > 0 && (
        <p class="face-down" role="img" aria-label={`${text.ways.faceDown}: ${faceDown.length}`}>
          {faceDown.map(({ seat }) => (
            <Avatar key={seat.id} character={seat.character} expression="worried" />
          ))}
        </p>
      )}
      <ol class="rows turned">
        {turned.map(({ seat, clue }) => (
          <SeatRow key={seat.id} seat={seat} lit={seat.id === view.speakerId}>
            {clue && <ClueText view={view} clue={clue} />}
          </SeatRow>
        ))}
      </ol>
    </>
  );
}
