import { lit } from "../emphasis.ts";
import type { tvNight as english } from "../en/tv-night.ts";
import { counted } from "./grammar.ts";

export const tvNight: typeof english = {
  hostStarts: (name) => `${lit(name)} lance la soirée`,
  laps: (count) => `${count} tours`,
  twistsOn: (count) => counted(count, "rebondissement"),
  nextCase: "L’affaire suivante",
  lastCase: "La dernière affaire",
  twist: "Le rebondissement",
  suspects: "Les suspects",
  skipTitle: "Passer",
  solved: "Résolue",
  cold: "Ratée",
  now: "En cours",
  caseNumber: (number) => `Affaire ${number}`,
  pointsAreIn: `Voici les ${lit("points")}`,
  topOf: (count) => `Top ${count}`,
  newcomer: "Vient d’arriver",
  ranks: ["1er", "2e", "3e"],
  bluffedWith: (clue, word) => `A dit « ${clue} » pour « ${word} »`,
  wordWas: (word) => `Le mot était « ${word} »`,
  saveCaseFile: "Garde le dossier sur ton téléphone",
  press: (deed) => `Entrée : ${deed}`,
  help: { twists: "Les rebondissements", points: "Les points d’une soirée", keys: "Touches" },
};
