import type { tvSketch as english } from "../en/tv-sketch.ts";

export const tvSketch: typeof english = {
  example: "moulin",
  category: "Catégorie",
  oneLineEach: "Un trait par personne. Quelqu’un ignore le mot",
  drawnBy: (name) => `Signé ${name}`,
  pointAtALine: "Un trait louche ? Pointez sur votre téléphone",
  whoseLine: "Quel trait n’a rien à faire là ?",
  whatIsIt: "Alors, qu’est-ce que c’est ?",
};
