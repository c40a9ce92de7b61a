import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { nameOf, pastVotes, type Pile } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { SeatRow } from "../../common/ui/seat-row.tsx";

export function Piles({ view, piles }: { view: PartyView; piles: Pile[] }): JSX.Element {
  return (
    <ul class="rows">
      {piles.map(({ suspectId, voterIds }) => {
        const seat = view.seats[suspectId];
        const voters = voterIds.filter(Boolean).map((id) => nameOf(view, id));
        return (
          seat && (
            <SeatRow key={suspectId} seat={seat} note={voters.length > 0 && text.phone.vote.from(voters)}>
              <span class="count" role="img" aria-label={text.phone.vote.ballots(voterIds.length)}>
                {voterIds.length}
              </span>
            </SeatRow>
          )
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
