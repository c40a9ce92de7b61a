import type { gameKinds as english } from "../en/game-kinds.ts";

export const gameKinds: typeof english = {
  questions: "Questions",
  answerSeconds: "Pour répondre",
  otherKind: "pas pour ce jeu",
  ticksByGame: "Chaque jeu prend les paquets cochés qui lui vont, sinon ses paquets habituels.",
  needsSight: "À décocher si quelqu’un joue avec un lecteur d’écran.",
  alwaysTalks: (game) => `Dans « ${game} », on débat toujours.`,
};
