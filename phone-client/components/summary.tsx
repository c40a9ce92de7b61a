import type { JSX } from "preact";
import { joined } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { nameOf, seatsOf, standings } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { ClueLog } from "./clue-log.tsx";
import { PastVotes } from "./piles.tsx";
import { SeatLabel, SeatRow } from "../../common/ui/seat-row.tsx";

// The parts of a result, which players and the audience both see.

export function Words({ view }: { view: PartyView }): JSX.Element {
  const { word, twin, guess } = view;
  const cards = [
    [text.wordWas, word],
    [text.twinWas, twin],
    [joined(text.guessed(nameOf(view, guess.seatId)), guess.verdict && text[guess.verdict]), guess.text],
  ];
  return (
    <dl class="words">
      {cards
        .filter(([, shown]) => shown)
        .map(([lead, shown]) => (
          <div>
            <dt>{lead}</dt>
            <dd dir="auto">{shown}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Leaderboard({ view, ownId }: { view: PartyView; ownId?: string }): JSX.Element {
  return (
    <>
      <h2>{text.leaderboard}</h2>
      <ol class="rows">
        {standings(view).map((seat) => (
          <li key={seat.id} class={seat.id === ownId ? "row chosen" : "row"}>
            <span class="rank">{seat.rank}</span>
            <SeatLabel seat={seat} />
            {seat.gained > 0 && !view.podium && <span class="gained">+{seat.gained}</span>}
            <span class="score" role="img" aria-label={text.phone.result.points(seat.score)}>
              {seat.score}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

export function MatchStory({ view }: { view: PartyView }): JSX.Element {
  return (
    <>
      <h2>{text.phone.result.cards}</h2>
      <ul class="rows">
        {seatsOf(view, view.lineup).map((seat) => (
          <SeatRow key={seat.id} seat={seat} note={seat.role && text.roles[seat.role]} lit={seat.side === "odd"}>
            <bdi class={seat.shownWord ? "clue" : "status"}>{seat.shownWord || text.noWord}</bdi>
          </SeatRow>
        ))}
      </ul>
      <PastVotes view={view} />
      {view.clues.some((clue) => clue.text) && (
        <>
          <h2>{text.phone.result.clues}</h2>
          <ClueLog view={view} />
        </>
      )}
    </>
  );
}

export function Awards({ view }: { view: PartyView }): JSX.Element {
  return (
    <ul class="rows" aria-label={text.phone.result.awards}>
      {view.awards.map(({ award, seatId, count }) => {
        const seat = view.seats[seatId];
        return seat && <SeatRow seat={seat} note={`${text.awards[award].title}: ${text.awards[award].deed(count)}`} />;
      })}
    </ul>
  );
}
