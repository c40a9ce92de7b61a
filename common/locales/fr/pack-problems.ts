import { LIMITS } from "../../protocol/limits.ts";
import { COLUMNS, isSeparatorName, LONGEST_SEPARATOR } from "../../protocol/pack-choices.ts";
import type { packProblems as english } from "../en/pack-problems.ts";
import { packNames } from "./pack-names.ts";

const BAD_CHOICES = {
  columns: `Chaque colonne doit être parmi : ${[...COLUMNS, "ignore"].join(", ")}.`,
  heading: "L’en-tête doit valoir true ou false.",
  separator: `Le séparateur doit être un nom comme tab, ou faire de 1 à ${LONGEST_SEPARATOR} caractères.`,
  sheet: "Cette feuille n’existe pas. Donne son numéro, à partir de 1.",
  encoding: "Cet encodage est inconnu. Donne un nom comme utf-8 ou windows-1252.",
};

export const packProblems: typeof english = {
  "too-large": () =>
    `C’est trop lourd : un paquet fait ${LIMITS.packBytes / 1_000_000} Mo au plus, et un classeur décompressé ne peut pas peser beaucoup plus. Découpe-le, ou n’enregistre que les mots en CSV.`,
  "too-slow": () =>
    `La lecture a pris plus de ${LIMITS.packReadSeconds} secondes. Découpe le fichier, ou n’enregistre que les mots en CSV.`,
  "too-many-entries": () =>
    `Il y a trop d’entrées : un paquet en contient ${LIMITS.packEntries.toLocaleString("fr")} au plus. Découpe-le en paquets plus petits.`,
  "no-words": () => "Il n’y a aucun mot ici. Mets une paire par ligne, avec une virgule entre les deux mots.",
  "not-text": () =>
    "Ce n’est pas du texte lisible : c’est peut-être un PDF, une image ou un document, ou son encodage est abîmé. Colle les mots, ou enregistre-les en CSV (UTF-8).",
  "not-a-list": () =>
    "On dirait des phrases, une page web, du code ou des nombres, pas une liste de mots. Mets un mot ou une paire par ligne.",
  "bad-workbook": () =>
    "Impossible d’ouvrir ce classeur : c’est un ancien .xls ou un autre format, ou il est protégé ou abîmé. Enregistre-le en .xlsx ou en CSV.",
  "bad-json": ({ line }) =>
    `Ce JSON ${line ? `a une erreur à la ligne ${line}` : "est invalide, ou ne contient aucune liste de mots"}. Fais-en une seule liste de mots ou de paires, en fermant chaque crochet et chaque guillemet.`,
  "open-quote": ({ line }) => `Un guillemet reste ouvert à la ligne ${line}. Ferme-le ou supprime-le.`,
  "unclear-columns": ({ line }) =>
    `À la ligne ${line}, on ne sait pas quelles colonnes contiennent les mots. Choisis le séparateur et une colonne de mots, ou commence par un en-tête comme : mot, jumeau, catégorie.`,
  duplicate: ({ line, otherLine }) =>
    line === otherLine
      ? `La ligne ${line} a été ignorée : le mot et son jumeau sont identiques. Change l’un des deux.`
      : `La ligne ${line} a été ignorée : elle répète la ligne ${otherLine}. Change ou supprime l’une des deux.`,
  "no-twin": ({ line }) => `La ligne ${line} n’a qu’un mot, qui ne servira que dans Imposteur. Ajoute son jumeau.`,
  "not-a-word": ({ line }) =>
    `La ligne ${line} a été ignorée : le mot ou son jumeau manque, n’est pas un mot ou dépasse ${LIMITS.guessLength} caractères. Corrige-la ou supprime-la.`,
  "unclear-row": ({ line }) =>
    `La ligne ${line} a été ignorée : ses colonnes diffèrent de celles des autres lignes. Garde le même séparateur, et mets entre guillemets tout mot qui le contient.`,
  title: ({ line }) =>
    `La ligne ${line} a été prise pour un titre et ignorée. Si ce n’en est pas un, écris-la comme les autres.`,
  "other-sheets": () =>
    "Une seule feuille de ce classeur a été lue. Choisis-en une autre, ou regroupe tous les mots sur la même.",
  more: ({ line }) =>
    `Il reste des problèmes à partir de la ligne ${line}. Corrige déjà ceux-ci, puis vérifie à nouveau.`,
  "bad-choice": ({ choice = "columns" }) => BAD_CHOICES[choice],
  section: ({ line }) =>
    `La ligne ${line} a été prise pour la catégorie des lignes suivantes. Si c’est un mot, ajoute son jumeau.`,
  "lone-question": ({ line }) =>
    `La ligne ${line} a été ignorée : il faut à une question sa jumelle, une autre question aux réponses proches. Ajoute-la à côté.`,
  "long-question": ({ line }) =>
    `La ligne ${line} a été ignorée : une question fait ${LIMITS.questionLength} caractères au plus. Raccourcis-la.`,
  "mixed-questions": ({ line }) =>
    `La ligne ${line} a été ignorée : une question demande un joueur, l’autre un nombre. Reformule l’une des deux, ou ajoute « joueur » ou « nombre » en troisième colonne.`,
  "open-question": ({ line }) =>
    `La ligne ${line} a été ignorée : une question semble ne demander ni un nombre ni un joueur, les seules réponses possibles. Commence-la par « Combien » ou « Qui », ou ajoute « nombre » ou « joueur » en troisième colonne.`,
  "unsure-question": ({ line }) =>
    `La ligne ${line} aura un nombre pour réponse, mais n’en demande peut-être pas. Commence ses questions par « Combien » ou « Qui », ou ajoute « nombre » ou « joueur » en troisième colonne.`,
  "bad-answer": ({ line }) =>
    `La ligne ${line} a été ignorée : son type de réponse est inconnu. Écris « joueur », « nombre » ou un intervalle comme 0-12.`,
  "assumed-heading": ({ line }) =>
    `La ligne ${line} a été prise pour un en-tête et ignorée. Si ce sont des mots, désactive l’en-tête.`,
  "assumed-no-heading": ({ line }) =>
    `La ligne ${line} a été lue comme des mots, mais c’est peut-être un en-tête. Si oui, active l’en-tête.`,
  "assumed-columns": ({ columns = [] }) =>
    `Les colonnes ont été lues ainsi : ${columns.map((use) => packNames.columns[use]).join(", ")}. Si c’est faux, choisis ce que contient chacune.`,
  "assumed-separator": ({ separator = "" }) =>
    `Séparateur supposé : ${isSeparatorName(separator) ? packNames.separators[separator] : separator}. Si les lignes se coupent ailleurs, choisis-en un autre.`,
  "assumed-run": () =>
    "Il n’y avait pas une entrée par ligne, et il a fallu deviner où chacune finit. Si c’est faux, mets-en une par ligne.",
  "assumed-encoding": ({ encoding }) =>
    `Encodage supposé : ${encoding}. Si les lettres s’affichent mal, choisis-en un autre.`,
};
