import { lit } from "../emphasis.ts";
import { listed } from "./grammar.ts";

/** The open vote, and clues at once. */
export const ways = {
  getReady: `Fingers ${lit("ready…")}`,
  onTheWord: "After 3, 2, 1, everyone points a real finger",
  point: "Point!",
  keepPointing: `Keep ${lit("pointing!")}`,
  hostEnters: "The host enters who had most fingers",
  hostCounts: "The host starts the count",
  startCount: "Start the count",
  countAgain: "Count again",
  whoHadMost: `Who had ${lit("most?")}`,
  enter: "Tick who had most",
  tickAdvice: "Tick one suspect, or everyone who tied.",
  tickFirst: "Tick a suspect",
  declareTie: (count: number) => `A tie between ${count}`,
  accuseWarning: (name: string) => `${name} had most fingers? You can’t take this back.`,
  tieWarning: (names: string[]) => `${listed(names, 6)} tied? You can’t take this back.`,
  tied: (names: string[]) => `${listed(names, 4)} are level on fingers`,
  out: "Out on a show of fingers",
  openVoteRule:
    "After 3, 2, 1, everyone points a real finger, and the host enters who had most. There are no ballots to score, and no Paranoia.",
  yourClue: "Your clue!",
  typeTogether: "Everyone is typing. No clue shows until all are in.",
  clueIsIn: `Your clue is ${lit("in")}`,
  written: "Written",
  cluesIn: (count: number, total: number) => `${count} of ${total} written`,
  turned: (count: number, total: number) => `Clue ${count} of ${total}`,
  faceDown: "Still face down",
  showAll: "Show all the clues",
  lateWarning: (names: string) => `No clue yet from ${names}. That will count as a pass.`,
  heldWarning: "Clues that the host has not approved are struck.",
  atOnceRule: "Clues are typed together, and turn over one by one.",
  notWithAmnesiac: "With the Amnesiac, who has no word, clues are typed in turns.",
};
