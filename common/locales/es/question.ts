import { lit } from "../emphasis.ts";
import type { question as english } from "../en/question.ts";

export const question: typeof english = {
  card: { lead: "Tu pregunta es", advice: "Alguien tiene otra. Quizá seas tú." },
  yours: `Tu ${lit("pregunta")}`,
  oneDiffers: "Alguien tiene otra distinta.",
  allButOne: "Todos tienen la misma pregunta, menos una persona.",
  yourNumber: "Tu respuesta, un número entero",
  keypad: "Teclado numérico",
  erase: "Borrar una cifra",
  pickSomeone: "Elige a alguien",
  send: "Es mi respuesta",
  sendName: (name) => `Respondo: ${name}`,
  isIn: `Respuesta ${lit("enviada")}`,
  youAnswered: (answer) => `Respondiste ${answer}.`,
  change: "Cambiar mi respuesta",
  answered: "Respondió",
  soFar: (count, total) => `Respuestas: ${count} de ${total}`,
  lateWarning: (names) => `Falta la respuesta de ${names}. Quedará en blanco.`,
  says: "respondió",
  blank: "En blanco",
  butWhat: "Pero ¿cuál era la pregunta?",
  real: `La pregunta ${lit("real")}`,
  askedElse: "A alguien le preguntaron otra cosa.",
  explain: "Toca explicarse.",
  held: { word: "Pregunta real", twin: "Pregunta intrusa" },
  example: { word: "¿Patas de un gato?", twin: "¿Días de mayo?", clues: ["4", "4", "31"] },
};
