import { lit } from "../emphasis.ts";
import type { tvNight as english } from "../en/tv-night.ts";
import { counted } from "./grammar.ts";

export const tvNight: typeof english = {
  hostStarts: (name) => `${lit(name)} empieza la noche`,
  laps: (count) => `${count} vueltas`,
  twistsOn: (count) => counted(count, "giro"),
  nextCase: "El próximo caso",
  lastCase: "El último caso",
  twist: "El giro",
  suspects: "Los sospechosos",
  skipTitle: "Saltar",
  solved: "Resuelto",
  cold: "Impune",
  now: "Ahora",
  caseNumber: (number) => `Caso ${number}`,
  pointsAreIn: `Llegan los ${lit("puntos")}`,
  topOf: (count) => `Top ${count}`,
  newcomer: "Acaba de llegar",
  ranks: ["1.º", "2.º", "3.º"],
  bluffedWith: (clue, word) => `Dijo «${clue}» para «${word}»`,
  wordWas: (word) => `La palabra era «${word}»`,
  saveCaseFile: "Guarda el expediente en tu teléfono",
  press: (deed) => `Enter: ${deed}`,
  help: { twists: "Los giros", points: "Los puntos de una noche", keys: "Teclas" },
};
