import { lit } from "../emphasis.ts";
import type { sketch as english } from "../en/sketch.ts";
import { counted } from "./grammar.ts";

export const sketch: typeof english = {
  yourPen: `Tu ${lit("lápiz")}`,
  oneLine: "Un solo trazo. Todos te miran.",
  advice: {
    empty: "Demuestra que lo sabes, sin desvelarlo.",
    drawing: "No levantes el dedo: es un solo trazo.",
    lifted: "Sigue desde el círculo o toca Listo.",
    missed: "¡Un solo trazo! Sigue desde el círculo o empieza de nuevo.",
    lowInk: "Te queda poca tinta.",
    noInk: "¡Sin tinta! Toca Listo o empieza de nuevo.",
  },
  startAgain: "Empezar de nuevo",
  done: "Listo",
  passWarning: "No has dibujado nada, así que pasas el turno.",
  lapOf: (lap, laps) => `Vuelta ${lap} de ${laps}`,
  youAreNext: "Luego vas tú.",
  tapAName: "Toca un nombre para ver sus trazos.",
  pickOut: "Ver los trazos de alguien",
  linesOf: (name) => `Trazos de ${name}`,
  described: (lines) => (lines === 0 ? "Una hoja en blanco" : `Un dibujo de ${counted(lines, "trazo")}`),
  replay: "Verlo otra vez",
  strikeALine: "Borrar un trazo",
  strike: (name, lap) => `Borrar el ${lap === 1 ? "primer" : "segundo"} trazo de ${name}`,
  exhibit: "Prueba A",
};
