import { lit } from "../emphasis.ts";
import { counted } from "./grammar.ts";

/** A night on the TV: the lobby's choice, the title card, the standings and the podium. */
export const tvNight = {
  hostStarts: (name: string) => `${lit(name)} starts the night`,
  laps: (count: number) => `${count} laps`,
  twistsOn: (count: number) => counted(count, "twist"),
  nextCase: "The next case",
  lastCase: "The last case",
  twist: "The twist",
  suspects: "The suspects",
  skipTitle: "Skip",
  solved: "Solved",
  cold: "Cold",
  now: "Now",
  caseNumber: (number: number) => `Case ${number}`,
  pointsAreIn: `The points are ${lit("in")}`,
  topOf: (count: number) => `Top ${count}`,
  newcomer: "Just arrived",
  ranks: ["1st", "2nd", "3rd"],
  bluffedWith: (clue: string, word: string) => `Said “${clue}” about “${word}”`,
  wordWas: (word: string) => `The word was “${word}”`,
  saveCaseFile: "Save the case file on your phone",
  /** What Enter and Space would do. */
  press: (deed: string) => `Enter: ${deed}`,
  help: { twists: "The twists", points: "A night’s points", keys: "Keys" },
};
