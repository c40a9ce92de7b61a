import { lit } from "../emphasis.ts";
import { counted, listed, ofName } from "./grammar.ts";

export const sharing = {
  addSomeone: "Ajouter quelqu’un sans téléphone",
  people: "Sur ce téléphone",
  pitch: "Qui n’a pas de téléphone peut jouer sur celui-ci. Il dit quand le passer, et garde les secrets de chacun.",
  guestName: "Son nom",
  add: "Ajouter ici",
  move: "Passer sur son propre téléphone",
  scanToMove: (name: string) => `Scanne ce code avec le téléphone ${ofName(name)}. Sa place et ses points suivent.`,
  remove: (name: string) => `Retirer ${name}`,
  removeWarning: (name: string) => `${name} libère sa place. Ses points restent au classement.`,
  leaveWarning: (names: string[]) => `${listed(names, 6)} libèrent leurs places. Leurs points restent au classement.`,
  languageOf: (name: string) => `La langue ${ofName(name)}`,
  guestLanguage: "Sa langue",
  watching: (names: string[]) => `Pas dans cette partie : ${listed(names, 4)}`,
  passTo: (name: string) => `Passe le téléphone à ${lit(name)}`,
  lookAway: "Les autres, les yeux au plafond.",
  iAm: (name: string) => `Je suis ${name}`,
  whoIsNext: "Qui prend le téléphone",
  putAway: "Cacher mon écran",
  cards: "Cartes",
  errandsTitle: "Voir une carte",
  errands: {
    card: (name: string) => `La carte ${ofName(name)}`,
    tip: (name: string) => `Le tuyau ${ofName(name)}`,
    vote: (name: string) => `Le bulletin ${ofName(name)}`,
    answer: (name: string) => `Réponse ${ofName(name)}`,
  },
  tipOffer: (name: string) => `Passer à ${name} pour un tuyau`,
  whoPoints: "Qui montre du doigt",
  isPointing: (name: string) => `${name} montre du doigt`,
  allReady: "On passe au vote",
  takes: (name: string, points: number) =>
    points > 0 ? `${name} marque ${counted(points, "point")}` : `Pas de point pour ${name}`,
  unknownWord: {
    label: "Je ne connais pas ce mot",
    warning:
      "Tout le monde reçoit une nouvelle carte, et les rôles sont retirés au sort. Personne ne saura qui l’a demandé.",
  },
};
