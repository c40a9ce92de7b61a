import type { JSX } from "preact";
import { waitingText } from "../../common/present/bench.ts";
import { joined } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { roleName } from "../../common/present/wording.ts";
import { presentClue, seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { cluesOf, ClueText } from "./clue-log.tsx";
import { PowerTag } from "./twist.tsx";
import { Avatar } from "../../common/ui/figure.tsx";
import { BotMark, SeatRow } from "../../common/ui/seat-row.tsx";

function statusOf(view: PartyView, seat: NamedSeat): string {
  const { phase } = view;
  if (!seat.inPlay)
    return seat.role ? joined(text.out, roleName(view, seat.role), seat.voted && text.voted) : text.left;
  if (seat.ready && phase === "writing") return text.ways.written;
  if (seat.ready && phase === "answers") return text.question.answered;
  if (seat.ready || seat.voted) return seat.ready ? text.ready : text.voted;
  return seat.connected ? "" : text.away;
}

/** The newest clue and then the speaker come first, so that neither is below the fold at a big table. */
export function Lineup({ view }: { view: PartyView }): JSX.Element {
  const last = view.clues[view.clues.length - 1];
  const newest = view.speakerId && last?.round === view.round ? last : undefined;
  const from = Math.max(0, view.lineup.indexOf(view.speakerId));
  const turns = [...view.lineup.slice(from), ...view.lineup.slice(0, from)];
  const ids = newest ? [newest.seatId, ...turns.filter((id) => id !== newest.seatId)] : turns;
  return (
    <ol class="rows">
      {seatsOf(view, ids).map((seat) => {
        const clue = seat.id === newest?.seatId ? newest : presentClue(view, seat.id);
        const isSpeaking =
          view.phase === "writing" || view.phase === "answers" ? seat.awaited : seat.id === view.speakerId;
        const expression = !seat.inPlay ? "sad" : !seat.connected ? "doze" : isSpeaking ? "look" : "neutral";
        return (
          <SeatRow
            key={seat.id}
            seat={seat}
            expression={expression}
            tag={<PowerTag seat={seat} />}
            note={statusOf(view, seat)}
            lit={
              seat.id === view.speakerId ||
              (view.phase === "fingers" && view.revote && view.candidates.includes(seat.id))
            }
          >
            {view.strokes.length > 0 ? cluesOf(view, seat.id) : clue && <ClueText view={view} clue={clue} />}
            {(isSpeaking || seat.held) && (
              <span class="status">{seat.held ? text.classroom.held : text.phone.turn.thinking}</span>
            )}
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
          waitingText(view),
          view.audience.size > 0 && text.audience.size(view.audience.size),
        )}
      </h2>
      <ul class="suspects">
        {seatsOf(view, view.seatOrder).map((seat) => (
          <li key={seat.id} class={seat.connected ? "" : "away"}>
            <Avatar character={seat.character} />
            <bdi>{seat.name}</bdi>
            {seat.bot && <BotMark />}
            {!seat.connected && <small>{text.away}</small>}
          </li>
        ))}
      </ul>
    </>
  );
}
