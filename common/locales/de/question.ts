import { lit } from "../emphasis.ts";
import type { question as english } from "../en/question.ts";

export const question: typeof english = {
  card: { lead: "Deine Frage", advice: "Jemand hat eine andere. Vielleicht du." },
  yours: `Deine ${lit("Frage")}`,
  oneDiffers: "Jemand hat eine andere.",
  allButOne: "Alle haben dieselbe Frage, bis auf eine Person.",
  yourNumber: "Deine Antwort, eine ganze Zahl",
  keypad: "Ziffernblock",
  erase: "Eine Ziffer löschen",
  pickSomeone: "Wähl jemanden",
  send: "Meine Antwort",
  sendName: (name) => `Ich sage: ${name}`,
  isIn: `Antwort ist ${lit("da")}`,
  youAnswered: (answer) => `Deine Antwort: ${answer}.`,
  change: "Antwort ändern",
  answered: "Fertig",
  soFar: (count, total) => `Antworten: ${count} von ${total}`,
  lateWarning: (names) => `Noch keine Antwort von ${names}. Das Schild bleibt dann leer.`,
  says: "antwortete",
  blank: "Keine Antwort",
  butWhat: "Aber was war die Frage?",
  real: `Die ${lit("echte")} Frage`,
  askedElse: "Jemand wurde etwas anderes gefragt.",
  explain: "Erklärt euch.",
  held: { word: "Echte Frage", twin: "Falsche Frage" },
  example: { word: "Beine der Katze?", twin: "Tage im Mai?", clues: ["4", "4", "31"] },
};
