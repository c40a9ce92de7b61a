import { isOdd } from "../match.ts";
import { USUAL_ROUND } from "../stages.ts";
import type { Game, Part } from "./game.ts";

const FEWEST_PLAYERS = 3;
const SECOND_IMPOSTOR_FROM = 8;
const IMPOSTOR: Part = { side: "odd", card: "blank", role: "impostor" };

export const impostor: Game = {
  minPlayers: FEWEST_PLAYERS,
  maxPlayers: 12,
  goodFrom: FEWEST_PLAYERS,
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
    return remaining.length < FEWEST_PLAYERS ? "too-few-left" : null;
  },
  showsLeaversRole: false,
};
