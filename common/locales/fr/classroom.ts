import type { classroom as english } from "../en/classroom.ts";
import { ofName, plural } from "./grammar.ts";

export const classroom: typeof english = {
  options: "Pour une classe ou un direct",
  guardNotes: {
    seatsClosed: "Les nouveaux regardent jusqu’à ce que tu les fasses entrer.",
    takeTurns: "Chaque partie revient à ceux qui attendent depuis le plus longtemps.",
    approveClues: "Il faut le téléphone de l’hôte. La télé ne montre jamais un indice en attente.",
  },
  sitOut: "Animer sans jouer",
  sitOutNote: "Tu gardes les commandes, sans recevoir de carte.",
  playAgain: "Revenir jouer",
  askForSeat: "Demander une place",

  mends: {
    "add-bots": "Compléter avec des robots",
    "remove-bots": "Retirer les robots",
    "take-turns": "Jouer à tour de rôle",
    "add-infiltrator": "Ajouter un Infiltré",
    "all-packs": "Jouer avec tous les paquets",
    "all-packs-if-needed": "Ajouter d’autres paquets au besoin",
  },
  tooMany: (most) => `Ce jeu se joue à ${most} au plus.`,
  obstacles: {
    "no-impostors": "Il faut bien un imposteur.",
    "no-words": "Ces paquets ont trop peu de mots pour faire une paire.",
    "no-words-for-bots": "Les robots n’ont pas d’indices pour ces paquets.",
  },

  bench: "Sur le banc",
  waiting: (count) => `${count} en attente`,
  reasons: { waiting: "Attend une place", shut: "Demande à entrer", resting: "Ne joue pas" },
  why: {
    turns: "On joue à tour de rôle, et ton tour arrive.",
    waiting: "La table est pleine. Tu joueras dès qu’il y aura une place, ou si l’hôte fait tourner.",
    next: "Tu joueras la prochaine partie.",
    shut: "La table est fermée. Tu joueras quand l’hôte te fera entrer.",
    resting: "Tu ne joues pas pour l’instant.",
  },
  queue: (place) => `Numéro ${place} dans la file`,
  letIn: (name) => `Faire entrer ${name}`,

  newName: (name) => `Nouveau nom pour ${name}`,
  rename: "Renommer",
  unfitNames: "Noms à changer",
  unfit: "Refusé par le filtre familial",
  unfitCount: (count) => `Le filtre familial refuserait ${count} ${plural(count, "nom", "noms")}.`,

  strikeAClue: "Rayer un indice",
  strikeClue: (clue, name) => `Rayer ${clue} (${name})`,
  strikeKey: "X : rayer un indice.",
  strike: "Rayer",
  struck: "Rayé",
  show: "Montrer",
  showAll: "Tout montrer",
  showRest: "Montrer les autres",
  held: "Chez l’hôte",
  clueWaits: (name) => `L’indice ${ofName(name)} attend l’hôte`,
  cluesWait: "Les indices attendent l’hôte",
  needsPhone: (host) => `Il faut le téléphone ${ofName(host)}`,
  skipHeld: "Continuer sans ce qui attend",
};
