import type { gameKinds as english } from "../en/game-kinds.ts";

export const gameKinds: typeof english = {
  questions: "Preguntas",
  answerSeconds: "Para responder",
  otherKind: "no sirve para este juego",
  ticksByGame: "Cada juego usa los mazos marcados que le sirven y, si no hay, los de siempre.",
  needsSight: "Quítalo si alguien juega con lector de pantalla.",
  alwaysTalks: (game) => `En «${game}» siempre hay debate.`,
};
