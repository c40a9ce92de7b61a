import { isImpostor } from "../match.ts";
import type { Game } from "./game.ts";

const FEWEST_PLAYERS = 3;
const SECOND_IMPOSTOR_FROM = 8;

export const impostor: Game = {
  minPlayers: FEWEST_PLAYERS,
  maxPlayers: 12,
  defaultClues: "spoken",
  dealsTwin: false,
  ignores: {},
  oddRoles: (players, { secondImpostor }) =>
    secondImpostor && players >= SECOND_IMPOSTOR_FROM ? ["impostor", "impostor"] : ["impostor"],
  guesser: "impostor",
  secondTie: "impostors-win",
  ending(match) {
    if (match.guess) return "wrong-guess";
    return match.votes.some((vote) => vote.accusedId) ? "innocent-out" : null;
  },
  showsLeaversRole: false,
  voidedBy(leaver, remaining) {
    // An impostor who is already caught forfeits the guess, and cannot take the table's win away by leaving.
    if (isImpostor(leaver)) return leaver.inPlay ? "impostor-left" : null;
    return remaining < FEWEST_PLAYERS ? "too-few-left" : null;
  },
};
