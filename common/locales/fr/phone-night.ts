import { lit } from "../emphasis.ts";
import type { phoneNight as english } from "../en/phone-night.ts";
import { counted, listed, plural } from "./grammar.ts";

export const phoneNight: typeof english = {
  you: "Toi",
  card: "Carte",
  pickLength: "Jeu libre, ou nuit d’enquêtes avec points et podium.",
  talk: {
    advice: "Touche pour désigner. Tout le monde le voit.",
    board: "Les suspects",
    ready: (ready, people) => `Prêts : ${ready} sur ${people}.`,
    notAVote: "Désigner n’est pas voter.",
    atYou: (names) => `${listed(names, 2)} ${plural(names.length, "te désigne", "te désignent")} !`,
    pointedAtBy: (names) => `${listed(names)} ${plural(names.length, "l’accuse", "l’accusent")}`,
    points: (name, suspect) => `${name} désigne ${suspect}`,
    readyToVote: "Passons au vote",
    youAreReady: "C’est noté. Tu peux encore désigner.",
  },
  cells: {
    headline: `Un tuyau du ${lit("cachot")}`,
    detail: "Qui bluffe ? Sous scellés jusqu’au résultat.",
    accuse: (name) => `Dénoncer ${name}`,
    cast: () => "Ton tuyau est sous scellés",
    canChange: "Il est sur ta carte. Tu peux en changer cette manche.",
    unsent: (name) => `Ton tuyau sur ${name} n’est pas parti. Réessaie.`,
  },
  ownTip: (name) => `Ton tuyau : ${name}`,
  tipped: (name) => `Tuyau du cachot : ${name}`,
  ghostVotes: "Tu es un fantôme, et ta voix compte.",
  choice: {
    judge: {
      headline: `Ton ${lit("verdict")}`,
      detail: "Égalité. Dis qui sort, ou attends et on revote.",
      accuse: (name) => `Condamner ${name}`,
    },
    avenger: {
      headline: `Ta ${lit("vengeance")}`,
      detail: "Entraîne quelqu’un, ou attends pour n’emmener personne.",
      accuse: (name) => `Entraîner ${name}`,
    },
  },
  allOfUs: {
    advice: "Seulement si, pour toi, personne n’a le mot.",
    accuse: "Nous accuser tous",
    change: "Changer pour nous tous",
    cast: "Tu accuses tout le monde",
    still: "Ta voix est toujours contre tout le monde.",
    unsent: "Ta voix n’est pas partie. Réessaie.",
  },
  twist: "Le rebondissement",
  toCard: "Passer à ma carte",
  carryOn: "Compris",
  noPower: {
    lovers: "Ton cœur est libre. Deux autres sortiront ensemble.",
    avenger: "Tu n’es pas le Vengeur. Quelqu’un d’autre se vengera.",
    jester: "Tu n’es pas le Bouffon. Quelqu’un d’autre veut sortir.",
  },
  holder: { judge: (name) => `Le Juge, c’est ${name}.`, mime: (name) => `${name} mime cette manche.` },
  mime: { yours: "Mime-le !", advice: "Pas un mot, pas un bruit. Joue ton indice.", done: "C’est mimé" },
  solved: "Résolue",
  cold: "Classée sans suite",
  youTake: (points) => `${counted(points, "point")} pour toi !`,
  doubled: "Tout est doublé : c’était la dernière affaire.",
  bluffed: (clue, word) => `A dit « ${clue} » pour « ${word} »`,
  podiumNext: "À suivre : le podium",
  help: {
    talk: "Le débat",
    talkRules: [
      "Avant le vote, on s’explique. Touche un suspect pour le désigner, et encore pour arrêter. Désigner ne compte jamais.",
      "Le vote s’ouvre à la fin du temps, ou quand plus de la moitié d’entre vous le demande.",
    ],
    cells: "Une fois hors jeu, tu peux dénoncer un suspect à chaque manche. Ce tuyau reste secret jusqu’au résultat.",
    points: "Les points d’une nuit d’enquêtes",
  },
};
