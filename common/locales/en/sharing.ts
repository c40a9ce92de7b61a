import { lit } from "../emphasis.ts";
import { counted, listed } from "./grammar.ts";

export const sharing = {
  addSomeone: "Add someone with no phone",
  people: "On this phone",
  pitch: "Anyone with no phone can play on this one. It says when to pass it on, and keeps everyone’s secrets apart.",
  guestName: "Their name",
  add: "Add to this phone",
  move: "Move to their own phone",
  scanToMove: (name: string) => `Scan this with ${name}’s own phone. Their seat and points go with them.`,
  remove: (name: string) => `Remove ${name}`,
  removeWarning: (name: string) => `${name} gives up their seat. Their points stay on the leaderboard.`,
  leaveWarning: (names: string[]) => `${listed(names, 6)} give up their seats. Their points stay on the leaderboard.`,
  languageOf: (name: string) => `${name}’s language`,
  guestLanguage: "Their language",
  watching: (names: string[]) => `Not in this match: ${listed(names, 4)}`,
  passTo: (name: string) => `Pass the phone to ${lit(name)}`,
  lookAway: "Everyone else, eyes on the ceiling.",
  iAm: (name: string) => `I’m ${name}`,
  whoIsNext: "Who takes the phone next",
  putAway: "Hide my screen",
  cards: "Cards",
  errandsTitle: "See a card",
  errands: {
    card: (name: string) => `${name}’s card`,
    tip: (name: string) => `${name}’s tip`,
    vote: (name: string) => `${name}’s ballot`,
    answer: (name: string) => `${name}’s answer`,
  },
  tipOffer: (name: string) => `Pass to ${name} for a tip`,
  whoPoints: "Who is pointing",
  isPointing: (name: string) => `${name} is pointing`,
  allReady: "We’re ready to vote",
  takes: (name: string, points: number) =>
    points > 0 ? `${name} takes ${counted(points, "point")}` : `No point for ${name}`,
  unknownWord: {
    label: "I don’t know this word",
    warning: "Everyone gets a new card, and the roles are drawn again. Nobody is told who asked.",
  },
};
