import { strokesOf } from "../lines.ts";
import { TALK_AND_VOTE } from "../stages.ts";
import type { Game } from "./game.ts";
import { impostor } from "./impostor.ts";

export const sketch: Game = {
  ...impostor,
  insists: () => ({ laps: 2, categoryHint: true }),
  round: [{ phase: "drawing", speakerId: "", points: [], restarts: 0 }, ...TALK_AND_VOTE],
  view: ({ clues }) => ({ strokes: strokesOf(clues) }),
};
