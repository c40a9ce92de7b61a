import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { plain } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import { narration } from "../../common/present/narration.ts";
import { joined, noticeText } from "../../common/present/story.ts";
import { reasonOf } from "../../common/present/reasons.ts";
import { nameOf, NOTICE_MS, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView, SeatView } from "../../common/protocol/view.ts";
import { useHasPassed } from "./server-time.ts";

/** The latest finger to be raised. */
function usePointing(view: PartyView): string {
  const last = useRef({ view, words: "" });
  const before = last.current.view.seats;
  const raised = seatsOf(view, view.order).filter(({ id, pointsAt }) => pointsAt && pointsAt !== before[id]?.pointsAt);
  const news = raised.map((seat) =>
    joined(text.phoneNight.talk.points(seat.name, nameOf(view, seat.pointsAt)), plain(reasonOf(view, seat))),
  );
  last.current = { view, words: view.phase === "talk" ? joined(...news) || last.current.words : "" };
  return last.current.words;
}

/** Tells a screen reader of every public event, and shows what the host has just done to all but the one who did it. */
export function Announcer({ view, me }: { view: PartyView; me?: SeatView }): JSX.Element {
  const isOld = useHasPassed(view.notice.at + NOTICE_MS);
  const pointing = usePointing(view);
  return (
    <>
      <p class="for-readers" role="status">
        {narration(view, !me?.inPlay)}
      </p>
      <p class="for-readers" aria-live="polite">
        {pointing}
      </p>
      <div role="status">
        {!isOld && <p class={view.notice.actor === me?.name ? "for-readers" : "notice"}>{noticeText(view)}</p>}
      </div>
    </>
  );
}
