import { lit } from "../emphasis.ts";
import { counted, listed } from "./grammar.ts";

export const sharing = {
  addSomeone: "Jemanden ohne Handy hinzufügen",
  people: "Auf diesem Handy",
  pitch:
    "Wer kein Handy hat, spielt auf diesem mit. Es sagt, wann es weitergereicht wird, und hält alle Geheimnisse getrennt.",
  guestName: "Name der Person",
  add: "Hinzufügen",
  move: "Aufs eigene Handy umziehen",
  scanToMove: (name: string) => `Scanne das mit dem Handy von ${name}. Platz und Punkte ziehen mit um.`,
  remove: (name: string) => `${name} entfernen`,
  removeWarning: (name: string) => `${name} gibt den Platz auf. Die Punkte bleiben in der Rangliste.`,
  leaveWarning: (names: string[]) => `${listed(names, 6)} geben ihre Plätze auf. Die Punkte bleiben in der Rangliste.`,
  languageOf: (name: string) => `Sprache von ${name}`,
  guestLanguage: "Sprache der Person",
  watching: (names: string[]) => `Nicht in dieser Partie: ${listed(names, 4)}`,
  passTo: (name: string) => `Gib das Handy an ${lit(name)}`,
  lookAway: "Alle anderen: Augen zur Decke.",
  iAm: (name: string) => `Ich bin ${name}`,
  whoIsNext: "Wer das Handy bekommt",
  putAway: "Meinen Bildschirm verbergen",
  cards: "Karten",
  errandsTitle: "Eine Karte ansehen",
  errands: {
    card: (name: string) => `Karte von ${name}`,
    tip: (name: string) => `Tipp von ${name}`,
    vote: (name: string) => `Stimme von ${name}`,
    answer: (name: string) => `Antwort von ${name}`,
  },
  tipOffer: (name: string) => `Für einen Tipp an ${name} geben`,
  whoPoints: "Wer gerade zeigt",
  isPointing: (name: string) => `${name} zeigt`,
  allReady: "Wir sind bereit",
  takes: (name: string, points: number) =>
    points > 0 ? `${name} bekommt ${counted(points, "Punkt", "Punkte")}` : `Kein Punkt für ${name}`,
  unknownWord: {
    label: "Ich kenne das Wort nicht",
    warning: "Alle bekommen eine neue Karte, und die Rollen werden neu verlost. Niemand erfährt, wer gefragt hat.",
  },
};
