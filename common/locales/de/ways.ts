import { lit } from "../emphasis.ts";
import type { ways as english } from "../en/ways.ts";
import { listed } from "./grammar.ts";

export const ways: typeof english = {
  getReady: `Finger ${lit("bereit …")}`,
  onTheWord: "Nach 3, 2, 1 zeigen alle mit dem Finger",
  point: "Zeigt!",
  keepPointing: `Weiter ${lit("zeigen!")}`,
  hostEnters: "Der Host trägt ein, auf wen die meisten zeigen",
  hostCounts: "Der Host startet den Countdown",
  startCount: "Countdown starten",
  countAgain: "Noch mal zählen",
  whoHadMost: `Wer hat die ${lit("meisten?")}`,
  enter: "Ergebnis eintragen",
  tickAdvice: "Kreuze an, auf wen die meisten zeigen, bei Gleichstand alle.",
  tickFirst: "Kreuze jemanden an",
  declareTie: (count) => `Gleichstand zwischen ${count}`,
  accuseWarning: (name) => `Die meisten zeigen auf ${name}? Das ist endgültig.`,
  tieWarning: (names) => `${listed(names, 6)} liegen gleichauf? Das ist endgültig.`,
  tied: (names) => `${listed(names, 4)} liegen gleichauf`,
  out: "Raus per Fingerzeig",
  openVoteRule:
    "Nach 3, 2, 1 zeigen alle mit dem Finger, und der Host trägt das Ergebnis ein. Es gibt keine Punkte für Stimmen und keine Paranoia.",
  yourClue: "Dein Hinweis!",
  typeTogether: "Alle tippen. Aufgedeckt wird erst, wenn alle fertig sind.",
  clueIsIn: `Hinweis ${lit("abgegeben")}`,
  written: "Fertig",
  cluesIn: (count, total) => `${count} von ${total} fertig`,
  turned: (count, total) => `Hinweis ${count} von ${total}`,
  faceDown: "Noch verdeckt",
  showAll: "Alle Hinweise zeigen",
  lateWarning: (names) => `Noch kein Hinweis von ${names}. Das zählt als gepasst.`,
  heldWarning: "Hinweise, die der Host nicht freigegeben hat, werden gestrichen.",
  atOnceRule: "Alle tippen zugleich, dann wird einzeln aufgedeckt.",
  notWithAmnesiac: "Mit dem Schussel, der kein Wort hat, wird reihum getippt.",
};
