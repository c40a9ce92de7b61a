import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { narration, noticeText } from "../../common/locales/story.ts";
import { noticeTimeLeft } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { serverNow } from "../session.ts";

/** Tells a screen reader of every public event, and shows everyone what the host has just done. */
export function Announcer({ view }: { view: PartyView }): JSX.Element {
  const [expired, setExpired] = useState(0);
  const { serial } = view.notice;
  const left = noticeTimeLeft(view, serverNow());
  useEffect(() => {
    const timer = setTimeout(() => setExpired(serial), left);
    return () => clearTimeout(timer);
  }, [serial]);
  return (
    <>
      <p class="for-readers" role="status">
        {narration(view)}
      </p>
      <div role="status">{left > 0 && expired !== serial && <p class="notice">{noticeText(view.notice)}</p>}</div>
    </>
  );
}
