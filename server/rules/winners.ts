import { WINNER_BY_ENDING, type Winner } from "../../common/protocol/vocabulary.ts";
import { isImpostor, type Match } from "./match.ts";

export function winnerOf({ stage }: Match): Winner | null {
  return stage.phase === "result" ? WINNER_BY_ENDING[stage.ending] : null;
}

/** Who takes a point: the winning side, in play or not. Nobody does before the result, or in a void match. */
export function winnerIds(match: Match): string[] {
  const winner = winnerOf(match);
  return match.players
    .filter((player) => !player.left && winner === (isImpostor(player) ? "impostors" : "table"))
    .map((player) => player.id);
}
