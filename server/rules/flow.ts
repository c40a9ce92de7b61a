import type { Ending } from "../../common/protocol/vocabulary.ts";
import type { Chance } from "./chance.ts";
import { pendingAfter } from "./consequences.ts";
import { gameOf } from "./games/index.ts";
import { changePlayer, playerIn, waitAt, withEvent, type Match } from "./match.ts";
import { phaseOf } from "./phases/index.ts";
import type { Next } from "./phases/phase.ts";
import { endingWith, type Stage } from "./stages.ts";
import { twisted } from "./twists/index.ts";

// How a match goes from one stage to the next.

/** Opens the first of these stages. With none left the match ends, or else the game's next round begins. */
export function goOnWith(match: Match, [stage, ...pending]: Stage[]): Match {
  if (stage) {
    const opened = twisted(waitAt({ ...match, pending }, stage));
    return settle(phaseOf(opened).open?.(opened) ?? opened);
  }
  const game = gameOf(match);
  const ending = game.ending(match);
  if (ending) return finish(match, ending);
  return goOnWith(withEvent({ ...match, round: match.round + 1, lap: 1 }, { kind: "round" }), game.round);
}

export function settle(next: Next): Match {
  return "done" in next ? goOnWith(next.done, pendingAfter(next.done)) : next;
}

export function wrappedUp(match: Match): Match {
  return phaseOf(match).wrapUp?.(match) ?? match;
}

export function finish(match: Match, ending: Ending): Match {
  return goOnWith(wrappedUp(match), endingWith(ending));
}

export function isOver({ stage }: Match): boolean {
  return stage.phase === "result";
}

export function awaitedIn(match: Match): string[] {
  return phaseOf(match).awaits?.(match) ?? [];
}

/** How long the present wait lasts, or 0 if only a person can end it. */
export function waitMs(match: Match): number {
  return phaseOf(match).waitMs?.(match) ?? 0;
}

export function timeUp(match: Match): Match {
  return settle(phaseOf(match).timeUp?.(match) ?? match);
}

/** A player leaves for good, or is removed. */
export function leave(before: Match, seatId: string, chance: Chance): Match {
  const leaver = playerIn(before, seatId);
  if (!leaver || isOver(before)) return before;

  const [game, phase] = [gameOf(before), phaseOf(before)];
  const gone = changePlayer(before, seatId, {
    left: true,
    inPlay: false,
    shown: leaver.shown || game.showsLeaversRole,
  });
  const match = withEvent(gone, { kind: "walked-out", seatId });
  const ending = phase.followsVote ? null : game.ending(match);
  return ending ? finish(match, ending) : settle(phase.onLeave?.(match, { seatId, chance }) ?? match);
}
