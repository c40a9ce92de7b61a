import type { reasons as english } from "../en/reasons.ts";

export const reasons: typeof english = {
  "not-mine": (clue) => `${clue}? Nicht mein Wort.`,
  "come-on": (clue) => `${clue}? Ach, komm.`,
  stretch: (clue) => `${clue} ist weit hergeholt.`,
  unsure: (clue) => `Bei ${clue} habe ich Zweifel.`,
  vague: (clue) => `${clue} kann alles sein.`,
  "too-safe": (clue) => `${clue} ist mir zu bequem.`,
  echo: (clue) => `${clue}? Das hatten wir schon.`,
  late: (clue) => `${clue} sagt sich zum Schluss leicht.`,
  first: (clue) => `${clue} war ein seltsamer Anfang.`,
  silent: () => "Gar kein Hinweis? Verdächtig.",
  hunch: () => "Nur so ein Gefühl.",
  agree: () => "Das wollte ich auch sagen.",
  "back-at-you": () => "Ich? Das sagst gerade du!",
  overlooked: () => "Ihr schaut alle in die falsche Richtung.",
};
