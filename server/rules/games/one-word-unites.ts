import type { Game } from "./game.ts";
import { impostor } from "./impostor.ts";

export const oneWordUnites: Game = { ...impostor, dealsTwin: true };
