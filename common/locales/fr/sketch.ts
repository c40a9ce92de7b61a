import { lit } from "../emphasis.ts";
import type { sketch as english } from "../en/sketch.ts";
import { counted, ofName } from "./grammar.ts";

export const sketch: typeof english = {
  yourPen: `À toi le ${lit("crayon")}`,
  oneLine: "Un seul trait. Tout le monde regarde.",
  advice: {
    empty: "Montre que tu sais, sans vendre la mèche.",
    drawing: "Ne lève pas le doigt : un seul trait.",
    lifted: "Reprends dans le cercle, ou touche Fini.",
    missed: "Un seul trait ! Reprends dans le cercle, ou recommence.",
    lowInk: "Il ne te reste presque plus d’encre.",
    noInk: "Plus d’encre ! Touche Fini, ou recommence.",
  },
  startAgain: "Recommencer",
  done: "Fini",
  passWarning: "Tu n’as rien dessiné : tu passes ton tour.",
  lapOf: (lap, laps) => `Tour ${lap} sur ${laps}`,
  youAreNext: "Ensuite, c’est à toi.",
  tapAName: "Touche un nom pour voir ses traits.",
  pickOut: "Voir les traits de quelqu’un",
  linesOf: (name) => `Les traits ${ofName(name)}`,
  described: (lines) => (lines === 0 ? "Une feuille blanche" : `Un dessin de ${counted(lines, "trait")}`),
  replay: "Revoir le dessin",
  strikeALine: "Effacer un trait",
  strike: (name, lap) => `Effacer le ${lap === 1 ? "premier" : "second"} trait ${ofName(name)}`,
  exhibit: "Pièce à conviction",
};
