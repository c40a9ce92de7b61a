import { counted, plural } from "./grammar.ts";

/** The picture of the evening that a phone can save. */
export const caseFile = {
  make: "Get the case file",
  drawing: "Developing…",
  failed: "The picture could not be made. Check the WiFi, and try again.",
  download: "Download the picture",
  holdToSave: "On an iPhone, touch and hold the picture to save it to Photos.",
  title: "Case file",
  winners: (count: number) => plural(count, "Tonight’s winner", "Tonight’s winners"),
  points: (count: number) => counted(count, "point"),
  verdict: "Tonight’s verdict",
  nobodyScored: "Nobody scored",
  cold: "Cold case",
  solved: (count: number) => `${count} solved`,
  bestBluff: "Best bluff",
  quoted: (words: string) => `“${words}”`,
  had: (name: string, twin: string) => `${name} had ${twin || "no word"}`,
  andSaid: (had: string) => `${had}, and said`,
  gotAway: "and got away with it",
  guessed: (word: string) => `Guessed ${word}`,
};
