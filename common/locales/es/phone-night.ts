import { lit } from "../emphasis.ts";
import type { phoneNight as english } from "../en/phone-night.ts";
import { counted, listed, plural } from "./grammar.ts";

export const phoneNight: typeof english = {
  you: "Tú",
  card: "Carta",
  pickLength: "Juego libre, o noche de casos con puntos y podio.",
  talk: {
    advice: "Toca para señalar. Todos lo ven.",
    board: "Los sospechosos",
    ready: (ready, people) => `Listos: ${ready} de ${people}.`,
    notAVote: "Señalar no es votar.",
    atYou: (names) => `¡${listed(names, 2)} ${plural(names.length, "te señala", "te señalan")}!`,
    pointedAtBy: (names) => `${plural(names.length, "Le señala", "Le señalan")} ${listed(names)}`,
    points: (name, suspect) => `${name} señala a ${suspect}`,
    readyToVote: "Por mí, a votar",
    youAreReady: "Anotado. Aún puedes señalar.",
  },
  cells: {
    headline: `Soplo desde la ${lit("celda")}`,
    detail: "¿Quién finge? Secreto hasta el resultado.",
    accuse: (name) => `Delatar a ${name}`,
    cast: () => "Tu soplo está sellado",
    canChange: "Está en tu carta. Puedes cambiarlo esta ronda.",
    unsent: (name) => `Tu soplo sobre ${name} no se envió. Inténtalo otra vez.`,
  },
  ownTip: (name) => `Tu soplo: ${name}`,
  tipped: (name) => `Soplo desde la celda: ${name}`,
  ghostVotes: "Eres un fantasma, y tu voto cuenta.",
  choice: {
    judge: {
      headline: `Tu ${lit("sentencia")}`,
      detail: "Hay empate. Di quién sale, o espera y se vota otra vez.",
      accuse: (name) => `Condenar a ${name}`,
    },
    avenger: {
      headline: `Tu ${lit("venganza")}`,
      detail: "Llévate a alguien, o espera y vete sin nadie.",
      accuse: (name) => `Llevarme a ${name}`,
    },
  },
  allOfUs: {
    advice: "Solo si crees que nadie tiene la palabra.",
    accuse: "Acusarnos a todos",
    change: "Cambiar a todos",
    cast: "Acusaste a todos",
    still: "Tu voto sigue siendo para todos.",
    unsent: "Tu voto no se envió. Inténtalo otra vez.",
  },
  twist: "El giro",
  toCard: "Ir a mi carta",
  carryOn: "Entendido",
  noPower: {
    lovers: "No amas a nadie aquí. Otros dos caerán juntos.",
    avenger: "No eres el Vengador. Otra persona no se irá sola.",
    jester: "No eres el Bufón. Otra persona quiere caer.",
  },
  holder: { judge: (name) => `${name} es el Juez.`, mime: (name) => `${name} hace mímica en esta ronda.` },
  mime: { yours: "¡Con gestos!", advice: "Ni palabras ni ruidos. Representa tu pista.", done: "Ya está" },
  solved: "Resuelto",
  cold: "Archivado",
  youTake: (points) => `¡${counted(points, "punto")} para ti!`,
  doubled: "Todo al doble: era el último caso.",
  bluffed: (clue, word) => `Dijo «${clue}» para «${word}»`,
  podiumNext: "Siguiente: el podio",
  help: {
    talk: "El debate",
    talkRules: [
      "Antes de votar, se discute. Toca a un sospechoso para señalarle, y otra vez para dejarlo. Señalar nunca cuenta.",
      "La votación se abre al acabar el tiempo, o cuando más de la mitad lo pide.",
    ],
    cells: "Si quedas fuera, puedes delatar a alguien en cada ronda. Ese soplo es secreto hasta el resultado.",
    points: "Los puntos de una noche de casos",
  },
};
