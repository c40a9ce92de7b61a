import { gameOf } from "./games/index.ts";
import { lastVote, playerIn, type Match } from "./match.ts";
import { endingWith, voting, type Stage } from "./stages.ts";
import { twistOf } from "./twists/index.ts";

function afterCount(match: Match): Stage[] {
  const { accusedId, leaders, revote, by } = lastVote(match);
  if (accusedId) return [{ phase: "unmask", seatId: accusedId, ...(by && { by }) }, ...match.pending];
  if (leaders.length === 0) return endingWith("nobody-accused");
  // Someone may have left during the count.
  const ending = revote ? "second-tie" : gameOf(match).ending(match);
  if (ending) return endingWith(ending);
  return [...(twistOf(match)?.onTie?.(match, leaders) ?? voting(leaders)), ...match.pending];
}

/** A guess goes last, so that everyone who goes out together is unmasked first. */
function afterUnmask(match: Match, seatId: string): Stage[] {
  const player = playerIn(match, seatId);
  if (!player) return match.pending;
  const pending = [...(twistOf(match)?.onOut?.(match, player) ?? []), ...match.pending];
  if (!gameOf(match).guesses(player)) return pending;
  return [...pending, { phase: "guess", seatId }, { phase: "verdict", moment: "guess" }];
}

/** What is pending once the present stage is done: a vote, a player's going out and a guess each have consequences. */
export function pendingAfter(match: Match): Stage[] {
  const { stage } = match;
  if (stage.phase === "count") return afterCount(match);
  if (stage.phase === "unmask") return afterUnmask(match, stage.seatId);
  return stage.phase === "verdict" && match.guess?.right ? endingWith("right-guess") : match.pending;
}
