import type { words as english } from "../en/words.ts";

export const words: typeof english = {
  pictures: "Images",
  allButPictures: "Tous sauf Images",
  picturesNote: "sans savoir lire",
  suggestion: "Plusieurs langues ? Avec les images, chacun a le mot dans la sienne.",
  playPictures: "Jouer avec les images",
  suggestionOnTv: "Plusieurs langues ? Essayez le paquet Images.",
  paired: "Les mots seuls sont mis par deux au hasard, dans leur catégorie s’ils en ont une.",
  pairedOnTv: "Les mots seuls sont mis par deux au hasard.",
};
