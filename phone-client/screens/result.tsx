import type { JSX } from "preact";
import { hostControls } from "../../common/locales/host-controls.ts";
import { joined, storyOf } from "../../common/locales/story.ts";
import { text } from "../../common/locales/text.ts";
import { nameOf, pastVotes, seatsOf, standings } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { ClueLog } from "../components/clue-log.tsx";
import { Avatar } from "../components/figure.tsx";
import { Footer } from "../components/footer.tsx";
import { Piles } from "../components/piles.tsx";
import { SeatLabel, SeatRow } from "../components/seat-row.tsx";
import { Start } from "../components/start.tsx";
import { Title } from "../components/title.tsx";
import type { Table } from "../session.ts";
import { ControlButton, SheetLink } from "../sheets/sheets.tsx";

function Words({ view }: { view: PartyView }): JSX.Element {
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

function Leaderboard({ table: { view, me } }: { table: Table }): JSX.Element {
  return (
    <>
      <h2>{text.leaderboard}</h2>
      <ol class="rows">
        {standings(view).map((seat) => (
          <li key={seat.id} class={seat.id === me.id ? "row chosen" : "row"}>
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

function Story({ view }: { view: PartyView }): JSX.Element {
  const votes = pastVotes(view);
  return (
    <>
      <h2>{text.phone.result.cards}</h2>
      <ul class="rows">
        {seatsOf(view, view.lineup).map((seat) => (
          <SeatRow key={seat.id} seat={seat} note={seat.role && text.roles[seat.role]} lit={seat.role !== "civilian"}>
            <bdi class={seat.shownWord ? "clue" : "status"}>{seat.shownWord || text.noWord}</bdi>
          </SeatRow>
        ))}
      </ul>
      {votes.map((piles, index) => (
        <>
          <h2>{votes.length > 1 ? text.phone.vote.number(index + 1) : text.phone.result.ballots}</h2>
          <Piles view={view} piles={piles} />
        </>
      ))}
      {view.clues.some((clue) => clue.text) && (
        <>
          <h2>{text.phone.result.clues}</h2>
          <ClueLog view={view} />
        </>
      )}
    </>
  );
}

function Awards({ view }: { view: PartyView }): JSX.Element {
  return (
    <ul class="rows" aria-label={text.phone.result.awards}>
      {view.awards.map(({ award, seatId, count }) => {
        const seat = view.seats[seatId];
        return seat && <SeatRow seat={seat} note={`${text.awards[award].title}: ${text.awards[award].deed(count)}`} />;
      })}
    </ul>
  );
}

export function Result({ table }: { table: Table }): JSX.Element {
  const { view, me, isHost } = table;
  const { result } = text.phone;
  const hasOutcome = !view.podium && view.winner !== "void" && view.lineup.includes(me.id);
  const otherControls = isHost ? hostControls(view).filter(({ name }) => name !== "start" && name !== "pause") : [];
  return (
    <div class="screen">
      <div class="content">
        <Title {...storyOf(view)} />
        {hasOutcome && (
          <p class={me.gained > 0 ? "outcome won" : "outcome"}>
            <Avatar character={me.character} />
            {me.gained > 0 ? result.youScored : result.noPoint}
          </p>
        )}
        {view.podium ? <Awards view={view} /> : <Words view={view} />}
        {isHost && <SheetLink to="setup" />}
        {otherControls.map((control) => (
          <ControlButton key={control.label} control={control} />
        ))}
        <Leaderboard table={table} />
        {!view.podium && <Story view={view} />}
      </div>
      <Footer>
        <p class="aside">
          {joined(
            result.next(text.games[view.settings.game].name),
            !isHost && result.hostDeals(nameOf(view, view.hostId)),
          )}
        </p>
        {isHost && <Start view={view} />}
      </Footer>
    </div>
  );
}
