import type { words as english } from "../en/words.ts";

export const words: typeof english = {
  pictures: "Imágenes",
  allButPictures: "Todas menos Imágenes",
  picturesNote: "sin saber leer",
  suggestion: "¿Varios idiomas? Con imágenes, cada cual recibe la palabra en el suyo.",
  playPictures: "Jugar con imágenes",
  suggestionOnTv: "¿Varios idiomas? Probad el mazo Imágenes.",
  paired: "Las palabras sueltas se emparejan al azar, dentro de su categoría si la tienen.",
  pairedOnTv: "Las palabras sueltas se emparejan al azar.",
};
