import { isOdd } from "../match.ts";
import { USUAL_ROUND } from "../stages.ts";
import type { Game, Part } from "./game.ts";

const FEWEST_PLAYERS = 3;
const SECOND_IMPOSTOR_FROM = 8;
const IMPOSTOR: Part = { side: "odd", card: "blank", role: "impostor" };

export const impostor: Game = {
  minPlayers: FEWEST_PLAYERS,
  maxPlayers: 12,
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
    return match.votes.some((vote) => vote.accusedId) ? "innocent-out" : null;
  },
  showsLeaversRole: false,
  voidedBy(leaver, remaining) {
    // An impostor who is already caught forfeits the guess, and cannot take the table's win away by leaving.
    if (isOdd(leaver)) return leaver.inPlay ? "impostor-left" : null;
    return remaining < FEWEST_PLAYERS ? "too-few-left" : null;
  },
};
