import type { Role } from "../../../common/protocol/vocabulary.ts";
import { isImpostor } from "../match.ts";
import type { Game } from "./game.ts";

export const infiltrators: Game = {
  minPlayers: 3,
  maxPlayers: 20,
  defaultClues: "typed",
  dealsTwin: true,
  ignores: { laps: 1, categoryHint: false },
  oddRoles(players, settings) {
    const fewerThanCivilians = Math.max(0, Math.floor((players - 1) / 2));
    const wanted = Array.from({ length: settings.infiltrators }, (): Role => "infiltrator");
    if (settings.amnesiac) wanted.unshift("amnesiac");
    return wanted.slice(0, fewerThanCivilians);
  },
  guesser: "amnesiac",
  secondTie: "chance",
  ending(match) {
    const inPlay = match.players.filter((player) => player.inPlay);
    const impostors = inPlay.filter(isImpostor).length;
    if (impostors === 0) return "impostors-out";
    return impostors >= inPlay.length - impostors ? "outnumbered" : null;
  },
  showsLeaversRole: true,
  voidedBy: () => null,
};
