import { lit } from "../emphasis.ts";
import type { sketch as english } from "../en/sketch.ts";
import { counted } from "./grammar.ts";

export const sketch: typeof english = {
  yourPen: `Dein ${lit("Stift")}`,
  oneLine: "Ein Strich. Alle schauen zu.",
  advice: {
    empty: "Zeig, dass du es weißt, aber verrate nichts.",
    drawing: "Nicht absetzen: Es ist ein Strich.",
    lifted: "Mach im Kreis weiter oder tipp auf Fertig.",
    missed: "Nur ein Strich! Mach im Kreis weiter oder fang neu an.",
    lowInk: "Deine Tinte wird knapp.",
    noInk: "Tinte leer! Tipp auf Fertig oder fang neu an.",
  },
  startAgain: "Neu anfangen",
  done: "Fertig",
  passWarning: "Du hast nichts gezeichnet, also passt du.",
  lapOf: (lap, laps) => `Durchgang ${lap} von ${laps}`,
  youAreNext: "Gleich bist du dran.",
  tapAName: "Ein Tipp auf den Namen zeigt die Striche.",
  pickOut: "Striche einer Person zeigen",
  linesOf: (name) => `Striche von ${name}`,
  described: (lines) =>
    lines === 0 ? "Ein leeres Blatt" : `Eine Zeichnung aus ${counted(lines, "Strich", "Strichen")}`,
  replay: "Noch einmal ansehen",
  strikeALine: "Strich löschen",
  strike: (name, lap) => `${lap === 1 ? "Ersten" : "Zweiten"} Strich von ${name} löschen`,
  exhibit: "Beweisstück A",
};
