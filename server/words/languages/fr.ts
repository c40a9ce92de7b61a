import { toCardinal, toOrdinal } from "n2words/fr-FR";
import { inflected, list, type LanguageRules } from "./language.ts";

export const fr: LanguageRules = {
  commonWords: "@zxcvbn-ts/language-fr/src/commonWords.json",
  dictionary: "dictionary-fr",
  stems: (word) =>
    inflected(word, [
      [/[sx]$/, ""],
      [/(...)(?:ée?s?|es?|ons|ez|ent|ai[st]|a)$/, "$1er"],
    ]),
  lookalikes: list("cote, des, jeune, mat, mur, sale, tache"),
  reformed: (word) =>
    /^(?:dû|[ms]ûre?s?|jeûnes?)$/.test(word) ? word : word.replaceAll("î", "i").replaceAll("û", "u"),
  cardinals(number) {
    const words = toCardinal(number);
    return [words, words.replace(/un$/, "une"), words.replace(/(cent|mille) un$/, "$1 et une")];
  },
  ordinals: (number) => [
    toOrdinal(number),
    toOrdinal(number)
      .replace(/premier/, "première")
      .replace(/^deuxième/, "seconde"),
  ],
  shortForms: { mt: "mont", st: "saint", ste: "sainte", dr: "docteur", mme: "madame" },
  smallWords:
    list(`le, la, les, l, un, une, des, du, de, d, et, ou, à, a, au, aux, en, y, par, pour, sur, sous, sans, dans,
    ce, c, se, s, ne, n, pas, je, j, tu, il, on, me, m, te, t, ma, ta, sa, mon, ton, son, mes, tes, ses, qui, que, qu, est`),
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
  withoutSingular: list("echecs, dames, ciseaux, vacances"),
  notPlurals:
    list(`mais, mois, fois, dos, sous, sens, pas, tas, cas, las, fonds, faux, taux, souris, tapis, paris, radis,
    vernis, bus, mars, cours, pois, puis, plus, dans, sans, vers, nous, les, ses, mes, ces, baux,
    fils, frais, relais, bas, lis, pis, ras, sas, vaux, heros, index, thorax`),
  headers: {
    word: list("mot, mots, terme, civil, civils, mot civil, mot secret, premier mot"),
    twin: list(`jumeau, jumeaux, jumelle, mot jumeau, paire, mot proche, deuxième mot, second mot, intrus, imposteur,
      mot imposteur, infiltré, espion`),
    category: list("catégorie, catégories, thème, groupe, unité, chapitre, leçon"),
    also: list("aussi, variantes, synonymes"),
    clues: list("indices, indice"),
    meaning: list("définition, définitions, sens, signification, explication"),
    other: list("numéro, remarque, remarques, commentaire, difficulté, niveau, langue, exemple"),
    likeWord: list("lieu, question"),
    perhaps: list(`anglais, français, espagnol, allemand, recto, verso,
      réponse, nom, traduction, vocabulaire`),
    title: list("mots, paires"),
  },
  questionWords: {
    player: list("qui, lequel, laquelle, quel joueur, quelle personne"),
    number: list("combien, quel, quelle, quand"),
  },
  questionSigns: {
    number:
      /\bcombien\b|^note\b|\b(sur une echelle|sur dix|a dix|un chiffre|choisis un nombre|(quel|le|ton) nombre)\b|\bquel(le)? (\w+ ){0,3}(numero|chiffre|age|annee|heure|etage|taille|pointure|poids|prix|note|score|vitesse|temperature|pourcentage|somme|distance)s?\b/,
    words:
      /^(ou|pourquoi)\b|^(de )?quel(le)? (couleur|genre|sorte|type)\b|^(quel(le)?s? (est|sont|etait)|c est quoi) (ton|ta|tes|votre) .*\b(prefere|favori)/,
  },
  answerNames: { number: list("nombre, chiffre, numéro"), player: list("joueur, joueuse, personne, qui") },
};
