import { text } from "../../common/locales/text.ts";
import { hostControls, startControl } from "../../common/present/host-controls.ts";
import { openVoteStage } from "../../common/present/open-vote.ts";
import { control, type Control } from "../../common/present/rows.ts";
import { areStandingsShowing, isBetweenMatches, isTitleShowing } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";

// What Enter and Space do.

/** A press that comes this soon after the title card or the replay has gone was meant for it. */
const LATE_PRESS_MS = 1500;

export function isLatePress(view: PartyView, now: number): boolean {
  if (areStandingsShowing(view)) return now < view.night.standingsAt + LATE_PRESS_MS;
  return !isTitleShowing(view, now) && isTitleShowing(view, now - LATE_PRESS_MS);
}

/** The control that moves the evening on. */
export function nextStep(view: PartyView, now: number): Control | undefined {
  if (isTitleShowing(view, now)) return control(text.tvNight.skipTitle, "skipTitle", {});
  return isBetweenMatches(view)
    ? startControl(view)
    : hostControls(view).find(({ name }) => name === "skip" || name === "countDown");
}

/** Where the screen says what Enter does. Elsewhere in a match it opens the menu, as a remote's OK should. */
export function keyPrompt(view: PartyView, now: number): string {
  const { phase, night, paused } = view;
  if (openVoteStage(view) === "entering" && !paused) return text.tvNight.press(text.ways.enter);
  const isPrompted =
    openVoteStage(view) === "waiting" ||
    view.rules.mends.length > 0 ||
    isTitleShowing(view, now) ||
    phase === "talk" ||
    phase === "choice" ||
    (phase === "result" && night.cases > 0);
  const step = isPrompted && !paused && nextStep(view, now);
  return step ? text.tvNight.press(step.label) : "";
}
