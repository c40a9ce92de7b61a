import type { JSX } from "preact";
import { narration, noticeText } from "../../common/present/story.ts";
import { NOTICE_MS } from "../../common/protocol/read-view.ts";
import type { PartyView, SeatView } from "../../common/protocol/view.ts";
import { useHasPassed } from "./server-time.ts";

/** Tells a screen reader of every public event, and shows what the host has just done to all but the one who did it. */
export function Announcer({ view, me }: { view: PartyView; me?: SeatView }): JSX.Element {
  const isOld = useHasPassed(view.notice.at + NOTICE_MS);
  return (
    <>
      <p class="for-readers" role="status">
        {narration(view, !me?.inPlay)}
      </p>
      <div role="status">
        {!isOld && <p class={view.notice.actor === me?.name ? "for-readers" : "notice"}>{noticeText(view.notice)}</p>}
      </div>
    </>
  );
}
