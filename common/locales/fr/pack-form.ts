import type { packForm as english } from "../en/pack-form.ts";
import { counted } from "./grammar.ts";
import { packNames } from "./pack-names.ts";
import { packProblems } from "./pack-problems.ts";

export const packForm: typeof english = {
  packNames,
  packProblems,
  packList: {
    title: "Que contient chaque colonne ?",
    heading: "La première ligne est un en-tête",
    firstRows: "Les premières lignes de ta liste",
    headingRow: "En-tête, ignoré :",
    column: (number) => `Colonne ${number}`,
    moreRows: (count) => `et ${counted(count, "autre ligne", "autres lignes")}`,
    separator: "Séparateur",
    other: "Autre…",
    ownSeparator: "Ses caractères",
    sheet: "Feuille",
    encoding: "Encodage",
    asks: { number: "Demande un nombre", player: "Demande un joueur" },
    questions: (count) => `La liste contient ${counted(count, "paire")} de questions, pour Hors sujet.`,
    questionsWelcome: "Les paires de questions marchent aussi, pour Hors sujet : « Qui ronfle ?, Qui chante ? »",
    questionsName: "Nos questions",
    reading: "Lecture de la liste…",
    noWordColumn: "Aucune colonne n’est réglée sur « Mot ». Choisis-le au-dessus de celle qui contient les mots.",
    wrongEncoding: "Le fichier est illisible dans cet encodage. Choisis-en un autre.",
    readAsShown: "La lire telle quelle",
    change: "Modifier la liste",
  },
};
