import type { evidence as english } from "../en/evidence.ts";

export const evidence: typeof english = {
  roundTag: (round) => `R${round}`,
  lapTag: (lap) => `V${lap}`,
  pointNow: "Señalad desde el móvil",
  questions: [
    "¿Cuál era tu pista?",
    "¿Por qué esa pista?",
    "¿Qué pista sonó más rara?",
    "¿De quién te fías, y por qué?",
    "¿Puedes explicarte?",
    "¿Quién fue a lo seguro?",
    "¿Quién copió a quién?",
    "¿Por qué tanta calma?",
    "¿Quién respondería por ti?",
    "¿Qué pista te gustó?",
  ],
  sayItAgain: "¡Repite tu pista!",
  tip: "Soplo",
  ballots: (count) => (count === 1 ? "1 voto" : `${count} votos`),
  everyone: "Todos",
  calledIt: "Lo vio",
  whoCalledIt: "Quién lo vio venir",
  nobody: "Nadie",
  lastLaugh: "El Bufón ríe el último",
  jesterWins: "Gana el Bufón",
  nobodyHad: "Nadie tenía la palabra",
};
