import type { Game } from "./game.ts";
import { impostor } from "./impostor.ts";

export const oneWordUnites: Game = {
  ...impostor,
  dealsTwin: true,
  oddParts: (players, settings) => impostor.oddParts(players, settings).map((part) => ({ ...part, card: "twin" })),
};
