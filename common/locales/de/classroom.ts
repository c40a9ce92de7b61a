import type { classroom as english } from "../en/classroom.ts";
import { plural } from "./grammar.ts";

export const classroom: typeof english = {
  options: "Für Klasse oder Stream",
  guardNotes: {
    seatsClosed: "Wer neu kommt, schaut zu, bis du die Person hereinlässt.",
    takeTurns: "Jede Partie geht an die, die am längsten warten.",
    approveClues: "Dafür braucht es das Handy des Hosts. Der Fernseher zeigt nie einen wartenden Hinweis.",
  },
  sitOut: "Leiten, ohne mitzuspielen",
  sitOutNote: "Du bleibst Host und bekommst keine Karte.",
  playAgain: "Wieder mitspielen",
  askForSeat: "Um einen Platz bitten",

  mends: {
    "add-bots": "Mit Bots auffüllen",
    "remove-bots": "Bots entfernen",
    "take-turns": "Abwechselnd spielen",
    "add-infiltrator": "Einen Spitzel dazunehmen",
    "all-packs": "Mit allen Paketen spielen",
    "all-packs-if-needed": "Bei Bedarf weitere Pakete nehmen",
  },
  tooMany: (most) => `Dieses Spiel ist für höchstens ${most} Personen.`,
  obstacles: {
    "no-impostors": "Irgendwer muss aus der Reihe tanzen.",
    "no-words": "Diese Pakete haben zu wenige Wörter für ein Paar.",
    "no-words-for-bots": "Bots kennen keine Hinweise zu diesen Paketen.",
  },

  bench: "Auf der Bank",
  waiting: (count) => `${count} ${plural(count, "wartet", "warten")}`,
  reasons: { waiting: "Wartet auf einen Platz", shut: "Möchte herein", resting: "Setzt aus" },
  why: {
    turns: "Ihr wechselt euch ab, und du kommst auch dran.",
    waiting: "Der Tisch ist voll. Du spielst, sobald Platz ist oder ihr euch abwechselt.",
    next: "Bei der nächsten Partie bist du dabei.",
    shut: "Der Tisch ist geschlossen. Du spielst, sobald der Host dich hereinlässt.",
    resting: "Du setzt aus.",
  },
  queue: (place) => `Platz ${place} in der Warteschlange`,
  letIn: (name) => `${name} hereinlassen`,

  newName: (name) => `Neuer Name für ${name}`,
  rename: "Umbenennen",
  unfitNames: "Zu ändernde Namen",
  unfit: "Nichts für den Familienfilter",
  unfitCount: (count) => `Der Familienfilter würde ${count} Namen ablehnen.`,

  strikeAClue: "Hinweis streichen",
  strikeClue: (clue, name) => `${clue} streichen (${name})`,
  strikeKey: "X: Hinweis streichen.",
  strike: "Streichen",
  struck: "Gestrichen",
  show: "Zeigen",
  showAll: "Alle zeigen",
  showRest: "Den Rest zeigen",
  held: "Beim Host",
  clueWaits: (name) => `Der Hinweis von ${name} wartet auf den Host`,
  cluesWait: "Die Hinweise warten auf den Host",
  needsPhone: (host) => `Dafür braucht es das Handy von ${host}`,
  skipHeld: "Ohne das Wartende weiter",
};
