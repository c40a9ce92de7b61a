import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { awaited, timeLeft, URGENT_MS } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { serverNow } from "../session.ts";

interface Props {
  view: PartyView;
  /** A second one, beside a field. A phone's keyboard can push all else off the screen. */
  isCopy?: boolean;
}

/** Only where the clock runs against someone. */
export function Countdown({ view, isCopy }: Props): JSX.Element | null {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(Date.now()), 200);
    return () => clearInterval(timer);
  }, []);
  if (view.duration === 0 || (awaited(view).length === 0 && view.phase !== "talk")) return null;
  const left = timeLeft(view, serverNow());
  const seconds = Math.ceil(left / 1000);
  return (
    <div
      class={left <= URGENT_MS ? "countdown urgent" : "countdown"}
      role="timer"
      aria-hidden={isCopy}
      aria-label={text.phone.turn.secondsLeft(seconds)}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="38" pathLength={1} stroke-dasharray={`${left / view.duration} 1`} transform="rotate(-90)" />
      </svg>
      {seconds}
    </div>
  );
}
