import type { Outcome } from "../../common/protocol/refusals.ts";
import type { Chance } from "./chance.ts";
import { passTurn } from "./clues.ts";
import { beginIfAllReady } from "./deal.ts";
import { gameOf } from "./games/index.ts";
import { forfeitGuess } from "./guess.ts";
import { changePlayer, finish, playerIn, type Match } from "./match.ts";
import { withdrawFromVote } from "./vote.ts";

export function abandon(match: Match): Outcome<Match> {
  return match.stage.phase === "result" ? "wrong-phase" : finish(match, "abandoned");
}

/** A player leaves for good, or is removed. */
export function leave(before: Match, seatId: string, chance: Chance): Match {
  const { stage } = before;
  const leaver = playerIn(before, seatId);
  if (!leaver || stage.phase === "result") return before;

  const game = gameOf(before);
  const match = changePlayer(before, seatId, {
    left: true,
    inPlay: false,
    shown: leaver.shown || game.showsLeaversRole,
  });
  const voided = game.voidedBy(leaver, match.players.filter((player) => !player.left).length);
  if (voided) return finish(match, voided);

  // A closed vote stands, and a guess comes before any win is checked.
  if (stage.phase === "reveal") return match;
  if (stage.phase === "guess") return stage.guesserId === seatId ? forfeitGuess(match, seatId) : match;

  const ending = game.ending(match);
  if (ending) return finish(match, ending);
  if (stage.phase === "deal") return beginIfAllReady(match, stage.ready);
  if (stage.phase === "vote") return withdrawFromVote(match, stage, seatId, chance);
  return stage.speakerId === seatId ? passTurn(match, seatId) : match;
}
