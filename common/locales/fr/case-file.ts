import type { caseFile as english } from "../en/case-file.ts";
import { counted, plural } from "./grammar.ts";

export const caseFile: typeof english = {
  make: "Obtenir le dossier",
  drawing: "Tirage en cours…",
  failed: "L’image n’a pas pu être créée. Vérifie le WiFi, puis réessaie.",
  download: "Télécharger l’image",
  holdToSave: "Sur iPhone, fais un appui long sur l’image pour l’enregistrer dans Photos.",
  title: "Dossier",
  winners: (count) => plural(count, "La soirée revient à", "Victoire partagée entre"),
  points: (count) => counted(count, "point"),
  verdict: "Le verdict du soir",
  nobodyScored: "Personne n’a marqué",
  cold: "Sans suite",
  solved: (count) => counted(count, "résolue"),
  bestBluff: "Meilleur bluff",
  quoted: (words) => `« ${words} »`,
  had: (name, twin) => (twin ? `${name} avait ${twin}` : `${name} n’avait aucun mot`),
  andSaid: (had) => `${had}, et a dit`,
  gotAway: "et personne n’a rien vu",
  guessed: (word) => `A deviné ${word}`,
};
