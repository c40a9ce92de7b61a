import { isOdd } from "../match.ts";
import { USUAL_ROUND } from "../stages.ts";
import type { Game, Part } from "./game.ts";

const INFILTRATOR: Part = { side: "odd", card: "twin", role: "infiltrator" };
const AMNESIAC: Part = { side: "odd", card: "blank", role: "amnesiac" };

export const infiltrators: Game = {
  minPlayers: 3,
  maxPlayers: 20,
  // Three players have one vote, which is One Word Unites without the guess.
  goodFrom: 4,
  defaults: { clues: "typed" },
  dealsTwin: true,
  oddParts(players, settings) {
    const fewerThanCivilians = Math.max(0, Math.floor((players - 1) / 2));
    const wanted = Array.from({ length: settings.infiltrators }, () => INFILTRATOR);
    return (settings.amnesiac ? [AMNESIAC, ...wanted] : wanted).slice(0, fewerThanCivilians);
  },
  round: USUAL_ROUND,
  hasRounds: true,
  guesses: ({ card }) => card.kind === "blank",
  secondTie: "chance",
  ending(match) {
    const inPlay = match.players.filter((player) => player.inPlay);
    const odd = inPlay.filter(isOdd).length;
    if (odd === 0) return "impostors-out";
    return odd >= inPlay.length - odd ? "outnumbered" : null;
  },
  showsLeaversRole: true,
};
