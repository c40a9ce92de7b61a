import { lit } from "../emphasis.ts";
import type { tvNight as english } from "../en/tv-night.ts";
import { counted } from "./grammar.ts";

export const tvNight: typeof english = {
  hostStarts: (name) => `${lit(name)} startet die Kriminacht`,
  laps: (count) => `${count} Durchgänge`,
  twistsOn: (count) => counted(count, "Wendung", "Wendungen"),
  nextCase: "Der nächste Fall",
  lastCase: "Der letzte Fall",
  twist: "Die Wendung",
  suspects: "Die Verdächtigen",
  skipTitle: "Überspringen",
  solved: "Gelöst",
  cold: "Offen",
  now: "Jetzt",
  caseNumber: (number) => `Fall ${number}`,
  pointsAreIn: `Die Punkte sind ${lit("da")}`,
  topOf: (count) => `Top ${count}`,
  newcomer: "Neu dabei",
  ranks: ["Platz 1", "Platz 2", "Platz 3"],
  bluffedWith: (clue, word) => `Sagte „${clue}“ zu „${word}“`,
  wordWas: (word) => `Das Wort war „${word}“`,
  saveCaseFile: "Speichere die Fallakte auf deinem Handy",
  press: (deed) => `Enter: ${deed}`,
  help: { twists: "Die Wendungen", points: "Punkte in der Kriminacht", keys: "Tasten" },
};
