import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { nameOf, pastVotes, seatsOf, type Pile } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { ALL_OF_US } from "../../common/protocol/vocabulary.ts";
import { Avatar } from "../../common/ui/figure.tsx";
import { SeatLabel } from "../../common/ui/seat-row.tsx";

/** In place of a seat's label, for the ballot that names everyone. */
export function AllOfUs({ view, note }: { view: PartyView; note: string | false }): JSX.Element {
  return (
    <>
      <span class="crowd">
        {seatsOf(view, view.lineup.slice(0, 3)).map(({ character }) => (
          <Avatar character={character} expression="glance" />
        ))}
      </span>
      <span class="who">
        <span class="name">{text.allOfUs}</span> <span class="note">{note}</span>
      </span>
    </>
  );
}

export function Piles({ view, piles }: { view: PartyView; piles: Pile[] }): JSX.Element {
  return (
    <ul class="rows">
      {piles.map(({ suspectId, voterIds }) => {
        const seat = view.seats[suspectId];
        const voters = voterIds.filter(Boolean).map((id) => nameOf(view, id));
        const note = voters.length > 0 && text.phone.vote.from(voters);
        return (
          <li key={suspectId} class="row">
            {suspectId === ALL_OF_US ? (
              <AllOfUs view={view} note={note} />
            ) : (
              seat && <SeatLabel seat={seat} note={note} />
            )}
            <span class="count" role="img" aria-label={text.phone.vote.ballots(voterIds.length)}>
              {voterIds.length}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Who voted for whom, in each vote that has been shown. */
export function PastVotes({ view }: { view: PartyView }): JSX.Element {
  const votes = pastVotes({ ...view, pastBallots: [...view.earlierBallots, ...view.pastBallots] });
  return (
    <>
      {votes.map((piles, index) => (
        <>
          <h2>{votes.length > 1 ? text.phone.vote.number(index + 1) : text.phone.result.ballots}</h2>
          <Piles view={view} piles={piles} />
        </>
      ))}
    </>
  );
}
