import { WINNER_BY_ENDING, type Winner } from "../../common/protocol/vocabulary.ts";
import { isOdd, type Match, type Player } from "./match.ts";
import { sawThroughIt } from "./twists/paranoia.ts";

export function winnerOf({ stage }: Match): Winner | null {
  return stage.phase === "result" ? WINNER_BY_ENDING[stage.ending] : null;
}

/** The winning side wins, in play or not. Nobody has before the result, or in a void match. */
export function hasWon(match: Match, player: Player): boolean {
  if (player.left || winnerOf(match) !== (isOdd(player) ? "impostors" : "table")) return false;
  return !match.paranoia || sawThroughIt(match, player);
}
