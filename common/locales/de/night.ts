import type { night as english } from "../en/night.ts";
import { counted } from "./grammar.ts";

export const night: typeof english = {
  twists: {
    lovers: {
      name: "Die Verliebten",
      pitch: "Zwei von euch fliegen gemeinsam",
      rule: "Zwei Personen erfahren voneinander den Namen, aber nicht die Seite. Fliegt eine raus, geht die andere mit.",
    },
    avenger: {
      name: "Der Rächer",
      pitch: "Jemand geht nicht allein",
      rule: "Wird der Rächer rausgewählt, hat er 30 Sekunden, um jemanden mitzunehmen.",
    },
    ghosts: { name: "Geister", pitch: "Raus, aber mit Stimme", rule: "Wer raus ist, stimmt weiter mit ab." },
    judge: {
      name: "Der Richter",
      pitch: "Jemand entscheidet bei Gleichstand",
      rule: "Der Richter entscheidet den ersten Gleichstand, auch wenn er raus ist. Ist er selbst betroffen oder lässt er 30 Sekunden verstreichen, gibt es eine Stichwahl.",
    },
    jester: {
      name: "Der Narr",
      pitch: "Jemand will erwischt werden",
      rule: "Ein Unschuldiger will als Erster rausgewählt werden. Das bringt in einer Kriminacht 4 Punkte und im freien Spiel einen Sieg.",
    },
    mime: {
      name: "Pantomime",
      pitch: "Ein Hinweis ohne Worte",
      rule: "In jeder Runde gibt eine Person ihren Hinweis nur mit Gesten.",
    },
    paranoia: {
      name: "Paranoia",
      pitch: "Manchmal seid ihr es alle",
      rule: "In einer von zehn Hochstapler-Partien sind ohne Ansage alle der Hochstapler. Dann gewinnt nur, wer „Wir sind es alle“ wählt. Sonst zählt das als Enthaltung.",
    },
  },
  powers: {
    lover: { name: "Verliebt", card: (partner) => `Du liebst ${partner}. Ihr fliegt nur gemeinsam raus.` },
    avenger: { name: "Rächer", card: () => "Du bist der Rächer. Fliegst du raus, nimmst du jemanden mit." },
    judge: { name: "Richter", card: () => "Du bist der Richter. Du entscheidest den ersten Gleichstand." },
    jester: { name: "Narr", card: () => "Du bist der Narr. Lass dich zuerst rauswählen." },
    mime: { name: "Pantomime", card: () => "Du spielst Pantomime. Gib deinen Hinweis mit Gesten." },
  },
  allOfUs: "Wir sind es alle",
  night: {
    freePlay: "Freies Spiel",
    freePlayPitch: "So viele Partien, wie ihr wollt.",
    aNight: (cases) => counted(cases, "Fall", "Fälle"),
    minutes: (minutes) => `Etwa ${minutes} Min.`,
    mix: "Bunt gemischt",
    mixPitch: "Jeder Fall ein anderes Spiel.",
    caseOf: (number, cases) => `Fall ${number} von ${cases}`,
    afterCase: (number, cases) => `Nach Fall ${number} von ${cases}`,
    double: "Doppelte Punkte",
    doubleRule: "Der letzte Fall zählt doppelt.",
    points: {
      win: { name: "Sieg", rule: "2 für die Siegerseite, ob im Spiel oder nicht." },
      ballot: {
        name: "Treffer",
        rule: "1 für eine Stimme gegen einen Hochstapler im ersten Wahlgang einer Runde, höchstens 2.",
      },
      survival: { name: "Überlebt", rule: "1 für jede Wahl, die ein Hochstapler übersteht, höchstens 3." },
      clean: { name: "Entwischt", rule: "2 für einen Hochstapler, der gewinnt, ohne rauszufliegen." },
      guess: { name: "Erraten", rule: "1 für das erratene Wort." },
      tip: { name: "Tipp", rule: "1 für Unschuldige, deren letzter Tipp aus der Zelle einen Hochstapler nennt." },
      jester: { name: "Narr", rule: "4 für den Narren, der zuerst rausgewählt wird." },
    },
  },
};
