import { lit } from "../emphasis.ts";
import type { ways as english } from "../en/ways.ts";
import { listed } from "./grammar.ts";

export const ways: typeof english = {
  getReady: `Dedos ${lit("listos…")}`,
  onTheWord: "Tras 3, 2, 1, todos señalan con el dedo",
  point: "¡Señalen!",
  keepPointing: `¡Sigan ${lit("señalando!")}`,
  hostEnters: "Quien está al mando anota a quién señalan más",
  hostCounts: "Quien está al mando inicia la cuenta",
  startCount: "Iniciar la cuenta",
  countAgain: "Contar otra vez",
  whoHadMost: `¿A quién señalan ${lit("más?")}`,
  enter: "Anotar a quién señalan más",
  tickAdvice: "Marca a quien tenga más dedos, o a todos los empatados.",
  tickFirst: "Marca a un sospechoso",
  declareTie: (count) => `Empate entre ${count}`,
  accuseWarning: (name) => `¿Señalan más a ${name}? No hay vuelta atrás.`,
  tieWarning: (names) => `¿Empatan ${listed(names, 6)}? No hay vuelta atrás.`,
  tied: (names) => `${listed(names, 4)} empatan a dedos`,
  out: "Los dedos han hablado",
  openVoteRule:
    "Tras 3, 2, 1, todos señalan con el dedo y quien está al mando anota el resultado. No hay votos que den puntos, ni Paranoia.",
  yourClue: "¡Tu pista!",
  typeTogether: "Todos escriben. Las pistas no se ven hasta que estén todas.",
  clueIsIn: `Pista ${lit("enviada")}`,
  written: "Escrita",
  cluesIn: (count, total) => `Pistas escritas: ${count} de ${total}`,
  turned: (count, total) => `Pista ${count} de ${total}`,
  faceDown: "Aún boca abajo",
  showAll: "Mostrar todas las pistas",
  lateWarning: (names) => `Falta la pista de ${names}. Contará como pasar.`,
  heldWarning: "Se tachan las pistas que no se hayan aprobado.",
  atOnceRule: "Las pistas se escriben a la vez y se destapan una a una.",
  notWithAmnesiac: "Con el Amnésico, que no tiene palabra, se escribe por turnos.",
};
