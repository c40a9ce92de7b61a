import type { tvSketch as english } from "../en/tv-sketch.ts";

export const tvSketch: typeof english = {
  example: "molino",
  category: "Categoría",
  oneLineEach: "Un trazo por persona. Alguien no sabe la palabra",
  drawnBy: (name) => `Obra de ${name}`,
  pointAtALine: "¿Un trazo raro? Señalad desde el móvil",
  whoseLine: "¿Qué trazo no encaja?",
  whatIsIt: "Y bien, ¿qué es?",
};
