import type { GameId } from "../../../common/protocol/vocabulary.ts";
import type { Match } from "../match.ts";
import type { Game } from "./game.ts";
import { impostor } from "./impostor.ts";
import { infiltrators } from "./infiltrators.ts";
import { oddQuestion } from "./odd-question.ts";
import { oneWordUnites } from "./one-word-unites.ts";
import { sketch } from "./sketch.ts";

export const GAMES: Record<GameId, Game> = {
  impostor,
  "one-word-unites": oneWordUnites,
  infiltrators,
  sketch,
  "odd-question": oddQuestion,
};

export function gameOf(match: Match): Game {
  return GAMES[match.settings.game];
}
