import type { ComponentChildren, JSX } from "preact";
import { storyOf, type Story } from "../../common/locales/story.ts";
import { text } from "../../common/locales/text.ts";
import { presentClue, seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Peek } from "../components/card.tsx";
import { ClueText } from "../components/clue-log.tsx";
import { Countdown } from "../components/countdown.tsx";
import { Footer } from "../components/footer.tsx";
import { HostShortcut } from "../components/host-shortcut.tsx";
import { SeatRow } from "../components/seat-row.tsx";
import { Title } from "../components/title.tsx";
import type { Table } from "../session.ts";

function statusOf(seat: NamedSeat): string {
  if (!seat.inPlay) return seat.role ? `${text.out} · ${text.roles[seat.role]}` : text.left;
  if (seat.ready || seat.voted) return seat.ready ? text.ready : text.voted;
  return seat.connected ? "" : text.away;
}

function Lineup({ view }: { view: PartyView }): JSX.Element {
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

interface Props {
  table: Table;
  story?: Story;
  /** In place of the line-up. */
  children?: ComponentChildren;
}

/** Any moment of a match at which this phone has nothing to do. */
export function Waiting({ table, story = storyOf(table.view), children }: Props): JSX.Element {
  const { view } = table;
  return (
    <div class="screen">
      <div class="content">
        <Title {...story}>{view.phase === "clues" && <Countdown view={view} />}</Title>
        {children ?? <Lineup view={view} />}
      </div>
      <Footer>
        <HostShortcut table={table} />
        <Peek table={table} />
      </Footer>
    </div>
  );
}
