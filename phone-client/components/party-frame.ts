import { useEffect, useLayoutEffect } from "preact/hooks";
import { stillHolds } from "../../common/present/refusals.ts";
import { keepAwake, letSleep } from "../../common/ui/keep-awake.ts";
import { problem, type Viewer } from "../session.ts";
import { openSheet } from "../sheets/sheet.tsx";
import { sketching } from "../sketch/load.tsx";

/** What a phone does for as long as it is in a party, as a player or in the audience. */
export function usePartyFrame({ view }: Viewer): void {
  // From the deal, so that no turn waits for its pad.
  sketching(view);
  useLayoutEffect(() => {
    if (problem.value && !stillHolds(problem.value, view)) problem.value = null;
  }, [view]);
  useEffect(() => {
    keepAwake();
    addEventListener("click", keepAwake, true);
    return () => {
      removeEventListener("click", keepAwake, true);
      letSleep();
      openSheet.value = null;
    };
  }, []);
}
