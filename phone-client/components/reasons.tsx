import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { plain } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import { reasonOf } from "../../common/present/reasons.ts";
import { nameOf, seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Avatar } from "../../common/ui/figure.tsx";
import { serverNow } from "../session.ts";
import { useHasPassed } from "./server-time.ts";

const READING_MS = 4000;

function Speech({ view, seat }: { view: PartyView; seat: NamedSeat }): JSX.Element {
  return (
    <>
      <Avatar character={seat.character} expression="glare" />
      <p>
        <small>{text.phoneNight.talk.points(seat.name, nameOf(view, seat.pointsAt))}</small>{" "}
        {plain(reasonOf(view, seat))}
      </p>
    </>
  );
}

/** What players said as they pointed. The newest shows over the title for a moment, and moves nothing under a thumb. */
export function Reasons({ view }: { view: PartyView }): JSX.Element | null {
  const speakers = seatsOf(view, view.order).filter((seat) => reasonOf(view, seat) !== "");
  const heard = useRef({ ids: speakers.map(({ id }) => id), newestId: "", at: 0 });
  const { ids, newestId, at } = heard.current;
  const newest = speakers.find(({ id }) => !ids.includes(id)) ?? speakers.find(({ id }) => id === newestId);
  heard.current = {
    ids: speakers.map(({ id }) => id),
    newestId: newest?.id ?? "",
    at: newest && newest.id !== newestId ? serverNow() : at,
  };
  const isRead = useHasPassed(heard.current.at + READING_MS);
  if (speakers.length === 0) return null;
  return (
    <ul class="reasons">
      {newest && !isRead && (
        <li key={`newest ${newest.id}`} class="newest" aria-hidden="true">
          <Speech view={view} seat={newest} />
        </li>
      )}
      {speakers.map((seat) => (
        <li key={seat.id}>
          <Speech view={view} seat={seat} />
        </li>
      ))}
    </ul>
  );
}
