import { lit } from "../emphasis.ts";
import type { phoneNight as english } from "../en/phone-night.ts";
import { counted, listed, plural } from "./grammar.ts";

export const phoneNight: typeof english = {
  you: "Du",
  card: "Karte",
  pickLength: "Frei spielen, oder eine Kriminacht mit Punkten und Podest.",
  talk: {
    advice: "Tippen heißt zeigen. Alle sehen es.",
    board: "Die Verdächtigen",
    ready: (ready, people) => `${ready} von ${people} bereit.`,
    notAVote: "Zeigen zählt nicht.",
    atYou: (names) => `${listed(names, 2)} ${plural(names.length, "zeigt", "zeigen")} auf dich!`,
    pointedAtBy: (names) => `Verdächtigt von ${listed(names)}`,
    points: (name, suspect) => `${name} zeigt auf ${suspect}`,
    readyToVote: "Bereit zur Wahl",
    youAreReady: "Du bist bereit. Zeigen geht weiter.",
  },
  cells: {
    headline: `Tipp aus der ${lit("Zelle")}`,
    detail: "Wer blufft? Versiegelt bis zum Ergebnis.",
    accuse: (name) => `${name} verpfeifen`,
    cast: () => "Dein Tipp ist versiegelt",
    canChange: "Er steht auf deiner Karte. Du kannst noch wechseln.",
    unsent: (name) => `Dein Tipp zu ${name} wurde nicht gesendet. Versuch es noch mal.`,
  },
  ownTip: (name) => `Dein Tipp: ${name}`,
  tipped: (name) => `Tipp aus der Zelle: ${name}`,
  ghostVotes: "Du bist ein Geist, und deine Stimme zählt.",
  choice: {
    judge: {
      headline: `Dein ${lit("Urteil")}`,
      detail: "Gleichstand. Sag, wer geht, oder warte auf die Stichwahl.",
      accuse: (name) => `${name} verurteilen`,
    },
    avenger: {
      headline: `Deine ${lit("Rache")}`,
      detail: "Nimm jemanden mit, oder warte und geh allein.",
      accuse: (name) => `${name} mitnehmen`,
    },
  },
  allOfUs: {
    advice: "Nur wenn du glaubst, dass niemand das Wort hat.",
    accuse: "Uns alle anklagen",
    change: "Zu uns allen wechseln",
    cast: "Du klagst alle an",
    still: "Deine Stimme gilt noch euch allen.",
    unsent: "Deine Stimme wurde nicht gesendet. Versuch es noch mal.",
  },
  twist: "Die Wendung",
  toCard: "Zu meiner Karte",
  carryOn: "Verstanden",
  noPower: {
    lovers: "Dein Herz ist frei. Zwei andere fliegen gemeinsam.",
    avenger: "Du bist nicht der Rächer. Jemand anderes geht nicht allein.",
    jester: "Du bist nicht der Narr. Jemand anderes will raus.",
  },
  holder: { judge: (name) => `${name} ist der Richter.`, mime: (name) => `${name} spielt diese Runde Pantomime.` },
  mime: { yours: "Spiel es vor!", advice: "Kein Wort, kein Laut. Zeig deinen Hinweis.", done: "Fertig" },
  solved: "Gelöst",
  cold: "Ungelöst",
  youTake: (points) => `${counted(points, "Punkt", "Punkte")} für dich!`,
  doubled: "Alles verdoppelt: Es war der letzte Fall.",
  bluffed: (clue, word) => `Sagte „${clue}“ zu „${word}“`,
  podiumNext: "Gleich: die Siegerehrung",
  help: {
    talk: "Die Diskussion",
    talkRules: [
      "Vor der Abstimmung wird geredet. Tipp auf Verdächtige, um auf sie zu zeigen, und noch mal, um aufzuhören. Zeigen zählt nie.",
      "Abgestimmt wird, wenn die Zeit um ist oder mehr als die Hälfte bereit ist.",
    ],
    cells: "Bist du raus, kannst du jede Runde jemanden verpfeifen. Der Tipp bleibt bis zum Ergebnis versiegelt.",
    points: "Die Punkte einer Kriminacht",
  },
};
