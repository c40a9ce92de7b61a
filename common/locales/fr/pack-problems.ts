import { LIMITS } from "../../protocol/limits.ts";
import type { packProblems as english } from "../en/pack-problems.ts";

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
    `À la ligne ${line}, on ne sait pas quelles colonnes contiennent les mots. Garde le même séparateur partout, et commence par un en-tête comme : mot, jumeau, catégorie.`,
  duplicate: ({ line, otherLine }) =>
    line === otherLine
      ? `La ligne ${line} a été ignorée : le mot et son jumeau sont identiques. Change l’un des deux.`
      : `La ligne ${line} a été ignorée : elle répète un mot de la ligne ${otherLine}. Change ou supprime l’un des deux.`,
  "no-twin": ({ line }) => `La ligne ${line} n’a qu’un mot, qui ne servira que dans Imposteur. Ajoute son jumeau.`,
  "not-a-word": ({ line }) =>
    `La ligne ${line} a été ignorée : le mot ou son jumeau manque, n’est pas un mot ou dépasse ${LIMITS.guessLength} caractères. Corrige-la ou supprime-la.`,
  "unclear-row": ({ line }) =>
    `La ligne ${line} a été ignorée : ses colonnes diffèrent de celles des autres lignes. Garde le même séparateur, et mets entre guillemets tout mot qui le contient.`,
  title: ({ line }) =>
    `La ligne ${line} a été prise pour un titre et ignorée. Si ce n’en est pas un, écris-la comme les autres.`,
  "other-sheets": () => "Une seule feuille de ce classeur a été lue. Regroupe tous les mots sur cette feuille.",
  more: ({ line }) =>
    `Il reste des problèmes à partir de la ligne ${line}. Corrige déjà ceux-ci, puis vérifie à nouveau.`,
};
