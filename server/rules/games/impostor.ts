import { LIMITS } from "../../../common/protocol/limits.ts";
import { isOdd } from "../match.ts";
import { USUAL_ROUND } from "../stages.ts";
import type { Game, Part } from "./game.ts";

const SECOND_IMPOSTOR_FROM = 8;
const IMPOSTOR: Part = { side: "odd", card: "blank", role: "impostor" };

export const impostor: Game = {
  minPlayers: LIMITS.fewestPlayers,
  maxPlayers: 12,
  goodFrom: LIMITS.fewestPlayers,
  defaults: {},
  dealsTwin: false,
  oddParts: (players, { secondImpostor }) =>
    secondImpostor && players >= SECOND_IMPOSTOR_FROM ? [IMPOSTOR, IMPOSTOR] : [IMPOSTOR],
  round: USUAL_ROUND,
  hasRounds: false,
  guesses: isOdd,
  secondTie: "impostors-win",
  ending(match) {
    if (match.guess) return "wrong-guess";
    if (match.votes.some((vote) => vote.accusedId)) return "innocent-out";
    // Last, so that nobody can void a vote that has closed by leaving.
    const remaining = match.players.filter((player) => !player.left);
    if (match.players.some((player) => player.left && isOdd(player))) return "impostor-left";
    return remaining.length < LIMITS.fewestPlayers ? "too-few-left" : null;
  },
  showsLeaversRole: false,
};
