import type { JSX } from "preact";
import { CAST } from "../../common/art/cast.ts";
import { text } from "../../common/locales/text.ts";
import { areStandingsShowing, standings, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { POINT_KINDS } from "../../common/protocol/vocabulary.ts";
import { Avatar } from "../../common/ui/figure.tsx";
import { SeatLabel } from "../../common/ui/seat-row.tsx";

/** What the match paid one of this phone's people. */
export function Outcome({
  view,
  me,
  isItemised,
}: {
  view: PartyView;
  me: NamedSeat;
  isItemised: boolean;
}): JSX.Element {
  const { result } = text.phone;
  const scored = me.gained === 1 ? result.youScored : text.phoneNight.youTake(me.gained);
  const kinds = isItemised ? POINT_KINDS.filter((kind) => me.points[kind] > 0) : [];
  return (
    <div class={kinds.length > 0 ? "receipt" : ""}>
      <p class={me.gained > 0 ? "outcome won" : "outcome"}>
        <Avatar character={me.character} expression={me.gained > 0 ? "happy" : "sad"} />
        {me.phoneOf ? text.sharing.takes(me.name, me.gained) : me.gained > 0 ? scored : result.noPoint}
      </p>
      {kinds.length > 0 && (
        <dl>
          {kinds.map((kind) => (
            <div>
              <dt>{text.night.points[kind].name}</dt>
              <dd>+{me.points[kind]}</dd>
            </div>
          ))}
        </dl>
      )}
      {kinds.length > 0 && view.night.double && <p class="doubled">{text.phoneNight.doubled}</p>}
    </div>
  );
}

/** Nobody has a rank before they have a point. In a night each row is a lane, whose bright end is this case's gain. */
export function Leaderboard({ view, ownIds }: { view: PartyView; ownIds: string[] }): JSX.Element {
  const seats = standings(view);
  const share = (points: number): string => `${(100 * points) / Math.max(1, seats[0]?.score ?? 0)}%`;
  return (
    <>
      <h2 class={areStandingsShowing(view) ? "for-readers" : ""}>{text.leaderboard}</h2>
      <ol class="rows leaderboard">
        {seats.map((seat) => {
          const gained = view.podium ? 0 : seat.gained;
          const gain = gained > 0 && <span class="gained">+{gained}</span>;
          const lane = view.night.cases > 0 && (
            <span class="race">
              <span class="lane" style={{ color: CAST[seat.character].coat }}>
                <span style={{ width: share(seat.score - gained) }} />
                <span class="gain" style={{ width: share(gained) }} />
              </span>
              {gain}
            </span>
          );
          return (
            <li key={seat.id} class={ownIds.includes(seat.id) ? "row chosen" : "row"}>
              <span class="rank">{seat.score > 0 && seat.rank}</span>
              <SeatLabel seat={seat} expression={seat.rank === 1 && seat.score > 0 ? "smug" : "neutral"} note={lane} />
              {!lane && gain}
              <span class="score" role="img" aria-label={text.phone.result.points(seat.score)}>
                {seat.score}
              </span>
            </li>
          );
        })}
      </ol>
    </>
  );
}
