import type { gameKinds as english } from "../en/game-kinds.ts";

export const gameKinds: typeof english = {
  questions: "Fragen",
  answerSeconds: "Zeit zum Antworten",
  otherKind: "nicht für dieses Spiel",
  ticksByGame: "Jedes Spiel nimmt die angehakten Pakete, die zu ihm passen, sonst seine üblichen.",
  needsSight: "Lass es weg, wenn jemand mit Screenreader spielt.",
  alwaysTalks: (game) => `Bei „${game}“ wird immer diskutiert.`,
};
