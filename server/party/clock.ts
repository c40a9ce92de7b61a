import { LIMITS } from "../../common/protocol/limits.ts";
import { isTitleShowing } from "../../common/protocol/read-view.ts";
import type { Match } from "../rules/match.ts";
import { awaitedIn, isOver, timeUp, waitMs } from "../rules/flow.ts";
import { phaseOf } from "../rules/phases/index.ts";
import { seatsSharingWith } from "./devices.ts";
import { isLastCase, replayMs } from "./night.ts";
import { liveMatch, type Clock, type Party } from "./party.ts";

const LEAST_AFTER_REVIVAL_MS = 10_000;
const LAST_STANDINGS_MS = 12_000;

function clockWith(duration: number, left: number, paused: boolean, now: number): Clock {
  if (duration === 0) return { duration, deadline: 0, remaining: 0, paused };
  return { duration, deadline: paused ? 0 : now + left, remaining: paused ? left : 0, paused };
}

function timeLeft(clock: Clock, now: number): number {
  return clock.paused ? clock.remaining : Math.max(0, clock.deadline - now);
}

/** Those who share a phone take it one after another, and each has the whole time. */
function withHandOvers(party: Party, match: Match): number {
  const each = waitMs(match);
  if (each === 0 || !phaseOf(match).handsOver) return each;
  const awaited = awaitedIn(match);
  const shared = awaited.map((id) => seatsSharingWith(party, id)).filter((seatIds) => seatIds.length > 1);
  const inLine = shared.map((seatIds) => seatIds.filter((id) => awaited.includes(id)).length);
  return Math.max(each, ...inLine.map((count) => count * (each + LIMITS.handOverMs)));
}

export function beginWait(party: Party, match: Match, now: number): Party {
  const { night } = party;
  const duration = night && isOver(match) && !party.podium ? replayMs(match) : withHandOvers(party, match);
  const paused = party.clock.paused && !isOver(match);
  const waiting = { ...party, match, step: party.step + 1, clock: clockWith(duration, duration, paused, now) };
  return night?.standingsAt ? { ...waiting, night: { ...night, standingsAt: 0 } } : waiting;
}

/** After a case. The standings of the last one lead to the podium, and a host who goes back to the result stays there. */
export function showStandings(party: Party, shown: boolean, now: number): Party {
  const { night, clock } = party;
  if (!night || (shown && night.standingsAt > 0)) return party;
  const duration = shown && isLastCase(night) ? LAST_STANDINGS_MS : 0;
  return {
    ...party,
    night: { ...night, standingsAt: shown ? now : 0 },
    clock: clockWith(duration, duration, clock.paused, now),
  };
}

export function showPodium(party: Party, shown: boolean): Party {
  if (shown === party.podium) return party;
  return { ...party, podium: shown, step: party.step + 1, clock: clockWith(0, 0, party.clock.paused, 0) };
}

/** Takes the match's next state, with a new step and clock if something new is awaited. */
export function withMatch(party: Party, match: Match, now: number): Party {
  return match.waits === party.match?.waits ? { ...party, match } : beginWait(party, match, now);
}

/** A title card that was cut short when the clock stopped begins again when it goes on. One that was over stays so. */
function withTitleHeld(party: Party, stoppedAt: number, goesOnAt: number | undefined): Party {
  const { titleAt, clock } = party;
  if (!titleAt) return party;
  const isShowing = isTitleShowing({ titleAt, paused: clock.paused }, stoppedAt);
  return { ...party, titleAt: isShowing ? (goesOnAt ?? titleAt) : 0 };
}

export function setPaused(party: Party, paused: boolean, now: number): Party {
  const clock = clockWith(party.clock.duration, timeLeft(party.clock, now), paused, now);
  return { ...withTitleHeld(party, now, paused ? undefined : now), clock };
}

/** Ends the present wait if its time has come. */
export function tick(party: Party, now: number): Party {
  const { match, clock } = party;
  if (!match || clock.deadline === 0 || now < clock.deadline) return party;
  if (!isOver(match)) return withMatch(party, timeUp(match), now);
  return party.night?.standingsAt ? showPodium(party, true) : showStandings(party, true, now);
}

/**
 * No time passes while a party is away, and whoever was speaking gets long enough to find their place. On another
 * evening they may not have come at all, so the match waits for the host.
 */
export function resumeAfterAbsence(party: Party, stoppedAt: number, now: number): Party {
  const { clock } = party;
  if (clock.paused) return party;
  const left = Math.max(timeLeft(clock, stoppedAt), Math.min(clock.duration, LEAST_AFTER_REVIVAL_MS));
  const pauses = liveMatch(party) !== null && now - stoppedAt > LIMITS.anotherEveningMs;
  return { ...withTitleHeld(party, stoppedAt, now), clock: clockWith(clock.duration, left, pauses, now) };
}
