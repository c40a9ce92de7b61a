import { text } from "../locales/text.ts";
import { isBetweenMatches, seatsOf } from "../protocol/read-view.ts";
import { belongsTo } from "../protocol/settings.ts";
import type { PartyView } from "../protocol/view.ts";
import { control, offered, type Control } from "./rows.ts";
import { awaitedNames, phaseText } from "./story.ts";

function absentNames(view: PartyView): string[] {
  return seatsOf(view, view.seatOrder).flatMap((seat) => (seat.connected ? [] : [seat.name]));
}

function startWarning(view: PartyView): string | undefined {
  if (view.cannotStart) return undefined;
  if (view.podium) return text.controls.podiumWarning;
  // Not after a result, when someone who is away has only just played.
  const absent = view.phase === "lobby" ? absentNames(view) : [];
  return absent.length > 0 ? text.controls.absentWarning(absent) : undefined;
}

export function startControl(view: PartyView): Control {
  const label = view.phase === "lobby" ? text.controls.start : text.controls.next;
  return control(label, "start", {}, { id: `start ${view.step}`, warning: startWarning(view) });
}

function skipControl(view: PartyView): Control {
  const [sentences, names] = [phaseText(view), text.listed(awaitedNames(view), 3)];
  const label = sentences?.skip?.(names) ?? text.controls.skip;
  return control(label, "skip", {}, { id: `skip ${view.step}`, warning: sentences?.skipWarning?.(names) });
}

/** What the host can do to the match now. The one that moves it on comes first. */
export function hostControls(view: PartyView): Control[] {
  const labels = text.controls;
  const inMatch = !isBetweenMatches(view);
  const otherLaps = view.settings.laps === 1 ? 2 : 1;
  const revealWarning = view.ballotsCast > 0 ? labels.revealWarning(awaitedNames(view)) : undefined;
  return offered([
    view.paused && control(labels.resume, "pause", { paused: false }),
    !inMatch && startControl(view),
    inMatch && view.phase !== "vote" && skipControl(view),
    view.phase === "vote" &&
      control(labels.reveal(view.ballotsCast, view.order.length), "reveal", {}, { warning: revealWarning }),
    view.howTo && view.hasTv && control(labels.skipHowTo, "skipHowTo", {}),
    view.phase === "deal" &&
      belongsTo(view.game, "laps") &&
      control(labels.laps(otherLaps), "configure", { laps: otherLaps }),
    view.phase === "clues" && control(labels.openVote, "openVote", {}, { warning: labels.openVoteWarning }),
    view.canAcceptGuess &&
      !view.podium &&
      control(labels.acceptGuess, "acceptGuess", {}, { warning: labels.acceptGuessWarning }),
    view.phase === "result" &&
      control(view.podium ? labels.leavePodium : labels.podium, "podium", { shown: !view.podium }),
    view.podium && control(labels.newEvening, "newEvening", {}, { warning: labels.newEveningWarning }),
    !inMatch &&
      absentNames(view).length > 0 &&
      control(labels.freeEmptySeats, "freeEmptySeats", {}, { warning: labels.freeEmptySeatsWarning }),
    view.canDealAgain && control(labels.dealAgain, "dealAgain", {}, { warning: labels.dealAgainWarning }),
    inMatch && !view.paused && control(labels.pause, "pause", { paused: true }),
    inMatch && control(labels.abandon, "abandon", {}, { warning: labels.abandonWarning }),
  ]);
}
