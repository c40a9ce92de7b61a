import type { words as english } from "../en/words.ts";

export const words: typeof english = {
  pictures: "Bilder",
  allButPictures: "Alle außer Bilder",
  picturesNote: "ohne Lesen",
  suggestion: "Mehrere Sprachen? Mit Bildern bekommen alle das Wort in ihrer eigenen.",
  playPictures: "Mit Bildern spielen",
  suggestionOnTv: "Mehrere Sprachen? Probiert das Paket Bilder.",
  paired: "Einzelwörter werden zufällig zu Paaren, innerhalb ihrer Kategorie, wenn sie eine haben.",
  pairedOnTv: "Einzelwörter werden zufällig zu Paaren.",
};
