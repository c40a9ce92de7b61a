import { text } from "../locales/text.ts";
import type { ActionName } from "../protocol/actions.ts";
import { areStandingsShowing, heldSeats, isBetweenMatches, mediumOf, seatsOf } from "../protocol/read-view.ts";
import { belongsTo } from "../protocol/settings.ts";
import type { PartyView } from "../protocol/view.ts";
import { countDownControl } from "./open-vote.ts";
import { takeTurnsControl } from "./bench.ts";
import { control, offered, type Control } from "./rows.ts";
import { awaitedNames, joined, phaseText } from "./story.ts";
import { wordingOf } from "./wording.ts";

function absentNames(view: PartyView): string[] {
  return seatsOf(view, view.seatOrder).flatMap((seat) => (seat.connected ? [] : [seat.name]));
}

function startWarning(view: PartyView): string | undefined {
  if (view.cannotStart) return undefined;
  const { cases, played, next } = view.night;
  if (cases > 0 && played.length > 0 && next < 2)
    return next === 1 ? text.controls.newNightWarning : text.controls.endsNightWarning;
  if (view.podium) return text.controls.podiumWarning;
  // Not after a result, when someone who is away has only just played.
  const absent = view.phase === "lobby" ? absentNames(view) : [];
  return absent.length > 0 ? text.controls.absentWarning(absent) : undefined;
}

function startLabel({ night: { next, played }, phase }: PartyView): string {
  const labels = text.controls;
  if (next > 1) return labels.nextCase(next);
  if (next === 1) return played.length > 0 ? labels.newNight : labels.startNight;
  return phase === "lobby" ? labels.start : labels.next;
}

/** Why no match can start, or "". It gives advice only where no tap would mend it. */
export function obstacleText({ cannotStart, rules }: PartyView): string {
  const { obstacles, tooMany } = text.classroom;
  const causes: Partial<Record<string, string>> = { ...obstacles, "too-many-players": tooMany(rules.maxPlayers) };
  return cannotStart && ((rules.mends.length > 0 && causes[cannotStart]) || text.problems[cannotStart]);
}

function dealControl(view: PartyView): Control {
  const { mends } = view.rules;
  if (mends.length > 0) {
    const label = joined(...mends.map((step) => text.classroom.mends[step]));
    return control(label, "mend", {}, { id: `mend ${mends.join(" ")}` });
  }
  return control(startLabel(view), "start", {}, { id: `start ${view.step}`, warning: startWarning(view) });
}

/** What moves the evening on between matches. In a night a case leads to its points, and the last to the podium. */
export function startControl(view: PartyView): Control {
  if (view.hostMay.includes("standings") && !areStandingsShowing(view))
    return control(text.controls.standings, "standings", { shown: true });
  const isFinish = view.night.over && view.phase === "result" && !view.podium;
  return isFinish ? control(text.controls.toPodium, "podium", { shown: true }) : dealControl(view);
}

/** Where ending the phase would lose clues or answers that were written at once. */
function lostClues({ phase, speakerId }: PartyView, names: string): string | undefined {
  if (phase === "writing") return text.ways.lateWarning(names);
  if (phase === "answers") return text.question.lateWarning(names);
  return phase === "turning" && !speakerId ? text.ways.heldWarning : undefined;
}

function skipControl(view: PartyView): Control {
  if (heldSeats(view).length > 0)
    return control(text.classroom.skipHeld, "skip", {}, { id: `skip ${view.step}`, warning: lostClues(view, "") });
  const [sentences, names] = [phaseText(view), text.listed(awaitedNames(view), 3)];
  const label =
    (view.phase === "deal" ? wordingOf(view).begin : sentences?.skip?.(names)) ??
    (view.phase === "turning" && view.speakerId ? text.ways.showAll : text.controls.skip);
  return control(
    label,
    "skip",
    {},
    { id: `skip ${view.step}`, warning: sentences?.skipWarning?.(names) ?? lostClues(view, names) },
  );
}

/** What the host can do to the match now. The one that moves it on comes first. */
export function hostControls(view: PartyView): Control[] {
  const labels = text.controls;
  const { podium, ballotsCast } = view;
  const inMatch = !isBetweenMatches(view);
  const otherLaps = view.settings.laps === 1 ? 2 : 1;
  const waiting = awaitedNames(view);
  // Before anyone has answered there is nothing to vote on.
  const offersVote = view.phase !== "talk" && !(view.phase === "deal" && mediumOf(view) === "answers");
  const asking = (label: string, name: ActionName, warning: string): Control => control(label, name, {}, { warning });
  // The conditions leave out what the server would accept, but would make no sense here.
  const controls = offered([
    view.paused && control(labels.resume, "pause", { paused: false }),
    !inMatch && startControl(view),
    !inMatch && takeTurnsControl(view),
    skipControl(view),
    countDownControl(view),
    asking(labels.reveal(ballotsCast, ballotsCast + waiting.length), "reveal", labels.revealWarning(waiting)),
    view.howTo && view.hasTv && control(labels.skipHowTo, "skipHowTo", {}),
    inMatch && belongsTo(view.game, "laps") && control(labels.laps(otherLaps), "configure", { laps: otherLaps }),
    offersVote && waiting.length > 0 && asking(labels.openVote, "openVote", wordingOf(view).openVoteWarning),
    !podium && asking(labels.acceptGuess, "acceptGuess", labels.acceptGuessWarning),
    areStandingsShowing(view) && control(labels.leaveStandings, "standings", { shown: false }),
    podium && control(view.night.over ? labels.backToLastCase : labels.leavePodium, "podium", { shown: false }),
    !podium && !view.night.over && control(labels.podium, "podium", { shown: true }),
    podium && asking(labels.newEvening, "newEvening", labels.newEveningWarning),
    absentNames(view).length > 0 && asking(labels.freeEmptySeats, "freeEmptySeats", labels.freeEmptySeatsWarning),
    asking(labels.dealAgain, "dealAgain", labels.dealAgainWarning),
    inMatch && !view.paused && control(labels.pause, "pause", { paused: true }),
    asking(labels.abandon, "abandon", labels.abandonWarning),
  ]);
  // A start that would be refused stays, because its refusal says what is missing.
  return controls.filter(({ name }) => name === "start" || view.hostMay.includes(name));
}
