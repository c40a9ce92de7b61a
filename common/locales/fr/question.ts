import { lit } from "../emphasis.ts";
import type { question as english } from "../en/question.ts";

export const question: typeof english = {
  card: { lead: "Ta question", advice: "Quelqu’un en a une autre. C’est peut-être toi." },
  yours: `Ta ${lit("question")}`,
  oneDiffers: "Quelqu’un en a une autre.",
  allButOne: "Tout le monde a la même question, sauf une personne.",
  yourNumber: "Ta réponse, un nombre entier",
  keypad: "Pavé numérique",
  erase: "Effacer un chiffre",
  pickSomeone: "Choisis quelqu’un",
  send: "C’est ma réponse",
  sendName: (name) => `Je réponds ${name}`,
  isIn: `Réponse ${lit("envoyée")}`,
  youAnswered: (answer) => `Tu as répondu ${answer}.`,
  change: "Changer ma réponse",
  answered: "A répondu",
  soFar: (count, total) => `Réponses : ${count} sur ${total}`,
  lateWarning: (names) => `Réponse attendue : ${names}. Sans réponse, la pancarte reste vide.`,
  says: "a répondu",
  blank: "Sans réponse",
  butWhat: "Mais quelle était la question ?",
  real: `La ${lit("vraie")} question`,
  askedElse: "Quelqu’un a eu une autre question.",
  explain: "Expliquez-vous.",
  held: { word: "Vraie question", twin: "Autre question" },
  example: { word: "Pattes d’un chat ?", twin: "Jours en mai ?", clues: ["4", "4", "31"] },
};
