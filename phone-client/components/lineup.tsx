import type { JSX } from "preact";
import { joined } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { presentClue, seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { ClueText } from "./clue-log.tsx";
import { Avatar } from "./figure.tsx";
import { BotMark, SeatRow } from "./seat-row.tsx";

function statusOf(seat: NamedSeat): string {
  if (!seat.inPlay) return seat.role ? `${text.out} · ${text.roles[seat.role]}` : text.left;
  if (seat.ready || seat.voted) return seat.ready ? text.ready : text.voted;
  return seat.connected ? "" : text.away;
}

export function Lineup({ view }: { view: PartyView }): JSX.Element {
  return (
    <ol class="rows">
      {seatsOf(view, view.lineup).map((seat) => {
        const clue = presentClue(view, seat.id);
        const isSpeaking = seat.id === view.speakerId;
        return (
          <SeatRow key={seat.id} seat={seat} note={statusOf(seat)} lit={isSpeaking}>
            {clue && <ClueText clue={clue} />}
            {isSpeaking && <span class="status">{text.phone.turn.thinking}</span>}
          </SeatRow>
        );
      })}
    </ol>
  );
}

export function Suspects({ view }: { view: PartyView }): JSX.Element {
  return (
    <>
      <h2>
        {joined(
          text.story.seated(view.seatOrder.length),
          view.audience.size > 0 && text.audience.size(view.audience.size),
        )}
      </h2>
      <ul class="suspects">
        {seatsOf(view, view.seatOrder).map((seat) => (
          <li key={seat.id}>
            <Avatar character={seat.character} />
            <bdi>{seat.name}</bdi>
            {seat.bot && <BotMark />}
          </li>
        ))}
      </ul>
    </>
  );
}
