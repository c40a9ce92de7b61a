import { text } from "../locales/text.ts";
import type { ActionName } from "../protocol/actions.ts";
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
  const { podium, ballotsCast } = view;
  const inMatch = !isBetweenMatches(view);
  const otherLaps = view.settings.laps === 1 ? 2 : 1;
  const waiting = awaitedNames(view);
  const asking = (label: string, name: ActionName, warning: string): Control => control(label, name, {}, { warning });
  // The conditions leave out what the server would accept, but would make no sense here.
  const controls = offered([
    view.paused && control(labels.resume, "pause", { paused: false }),
    !inMatch && startControl(view),
    skipControl(view),
    asking(labels.reveal(ballotsCast, ballotsCast + waiting.length), "reveal", labels.revealWarning(waiting)),
    view.howTo && view.hasTv && control(labels.skipHowTo, "skipHowTo", {}),
    inMatch && belongsTo(view.game, "laps") && control(labels.laps(otherLaps), "configure", { laps: otherLaps }),
    waiting.length > 0 && asking(labels.openVote, "openVote", labels.openVoteWarning),
    !podium && asking(labels.acceptGuess, "acceptGuess", labels.acceptGuessWarning),
    control(podium ? labels.leavePodium : labels.podium, "podium", { shown: !podium }),
    podium && asking(labels.newEvening, "newEvening", labels.newEveningWarning),
    absentNames(view).length > 0 && asking(labels.freeEmptySeats, "freeEmptySeats", labels.freeEmptySeatsWarning),
    asking(labels.dealAgain, "dealAgain", labels.dealAgainWarning),
    inMatch && !view.paused && control(labels.pause, "pause", { paused: true }),
    asking(labels.abandon, "abandon", labels.abandonWarning),
  ]);
  // A start that would be refused stays, because its refusal says what is missing.
  return controls.filter(({ name }) => name === "start" || view.hostMay.includes(name));
}
