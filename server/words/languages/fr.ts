import { inflected, list, type LanguageRules } from "./language.ts";

export const fr: LanguageRules = {
  letters: {},
  and: "et",
  articles: list("le, la, les, l, un, une, des, du, de la, de l"),
  plurals: (word) =>
    inflected(word, [
      [/[^sxz]$/, "$&s"],
      [/(?:au|eu|(?:bij|caill|ch|gen|hib|jouj|p)ou)$/, "$&x"],
      [/al$/, "aux"],
      [/(b|cor|em|soupir|trav|vitr)ail$/, "$1aux"],
      [/^oeil$/, "yeux"],
      [/^(ci|ai)el$/, "$1eux"],
      [/^(?:mon|ma)(sieur|dame|demoiselle)$/, "mes$1s"],
      [/^(bon|gentil)homme$/, "$1shommes"],
    ]),
  notPlurals: list("mais, mois, fois, dos, sous, sens, pas, tas, cas, las, fonds, faux, taux"),
  headers: {
    word: list("mot, mots, terme, civil, civils, mot civil, mot secret, premier mot"),
    twin: list(`jumeau, jumeaux, jumelle, mot jumeau, paire, mot proche, deuxième mot, second mot, intrus, imposteur,
      mot imposteur, infiltré`),
    category: list("catégorie, catégories, thème, groupe"),
    also: list("aussi, variantes, synonymes"),
    clues: list("indices, indice"),
    meaning: list("définition, définitions, sens, signification, explication"),
    other: list("numéro, remarque, remarques, commentaire, difficulté, niveau, langue"),
  },
  titleWords: list("mots, paires"),
};
