import type { packs as english } from "../en/packs.ts";
import { counted, listed } from "./grammar.ts";

export const packs: typeof english = {
  title: "Paquets perso",
  paste: "Colle une liste, une paire par ligne",
  example: "plage, piscine\nviolon, guitare",
  chooseFile: "Ou choisis un fichier",
  formats: "CSV, Excel, texte ou JSON",
  check: "Vérifier la liste",
  understood: (pairs, singles) =>
    `La liste contient ${listed([pairs > 0 && counted(pairs, "paire"), singles > 0 && counted(singles, "mot seul", "mots seuls")].filter((part) => part !== false))}.`,
  singlesNote: "Parmi des paires, les mots seuls ne servent que dans Imposteur : les autres jeux demandent un jumeau.",
  showWords: "Voir les mots",
  spoiler: "Tu joues aussi : ne regarde que s’il le faut.",
  more: (count) => `… et ${counted(count, "autre")}`,
  name: "Nom du paquet",
  defaultName: "Nos mots",
  addAlone: "L’ajouter et le jouer seul",
  addMixed: "L’ajouter aux paquets choisis",
  added: "Paquet ajouté.",
  download: (name) => `Télécharger ${name}`,
  remove: (name) => `Supprimer ${name}`,
  removeWarning: "Ses mots sont effacés du salon. Télécharge-le d’abord pour les garder.",
  removeForSure: (name) => `Oui, supprimer ${name}`,
};
