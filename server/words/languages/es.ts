import { inflected, list, type LanguageRules } from "./language.ts";

export const es: LanguageRules = {
  letters: { ñ: "ñ" },
  and: "y",
  articles: list("el, la, los, las, un, una, unos, unas"),
  plurals: (word) =>
    inflected(word, [
      [/[^sxz]$/, "$&s"],
      [/[^aeoz]$/, "$&es"],
      [/z$/, "ces"],
      [/y$/, "is"],
    ]),
  notPlurals: list("mes, dos, dios, res, tres, tos, pais, lunes, martes"),
  headers: {
    word: list("palabra, palabras, término, civil, civiles, palabra civil, palabra secreta, primera palabra"),
    twin: list(`gemela, gemelo, gemelas, palabra gemela, pareja, par, palabra parecida, segunda palabra, impostor,
      palabra impostor, infiltrado`),
    category: list("categoría, categorías, tema, grupo"),
    also: list("también, variantes, alternativas, sinónimos"),
    clues: list("pistas, pista"),
    meaning: list("significado, significados, definición, definiciones, explicación"),
    other: list("número, nota, notas, comentario, dificultad, nivel, idioma"),
  },
  titleWords: list("palabras, parejas"),
};
