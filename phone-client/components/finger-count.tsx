import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { beatOf, beatText } from "../../common/present/open-vote.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { serverNow } from "../session.ts";

/** Often enough that the phones of a table change together. */
const LOOK_MS = 40;

/** An open vote's 3, 2, 1, "Point!", which takes the place of its children once it begins. */
export function FingerCount({ view, children }: { view: PartyView; children: JSX.Element }): JSX.Element {
  const [, redraw] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => redraw(beatOf(view, serverNow())), LOOK_MS);
    return () => clearInterval(timer);
  }, [view]);
  const beat = beatOf(view, serverNow());
  return (
    <>
      <p class="for-readers" aria-live="assertive">
        {beat !== undefined && beatText(beat)}
      </p>
      {beat === undefined ? (
        children
      ) : (
        <div class="finger-count" aria-hidden="true">
          <p key={beat} class={beat > 0 ? "beat" : "stamp"}>
            {beatText(beat)}
          </p>
        </div>
      )}
    </>
  );
}
