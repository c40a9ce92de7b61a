import type { tvSketch as english } from "../en/tv-sketch.ts";

export const tvSketch: typeof english = {
  example: "Windmühle",
  category: "Kategorie",
  oneLineEach: "Ein Strich pro Person. Jemand kennt das Wort nicht",
  drawnBy: (name) => `Gezeichnet von ${name}`,
  pointAtALine: "Ein Strich ist verdächtig? Zeigt am Handy auf jemanden",
  whoseLine: "Wessen Strich passt nicht?",
  whatIsIt: "Also, was ist das?",
};
