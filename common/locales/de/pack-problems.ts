import { LIMITS } from "../../protocol/limits.ts";
import type { packProblems as english } from "../en/pack-problems.ts";

export const packProblems: typeof english = {
  "too-large": () =>
    `Das ist zu groß: Ein Paket darf höchstens ${LIMITS.packBytes / 1_000_000} MB haben, eine Arbeitsmappe auch entpackt nicht viel mehr. Teil es auf oder speichere nur die Wörter als CSV.`,
  "too-slow": () =>
    `Das Einlesen hat über ${LIMITS.packReadSeconds} Sekunden gedauert. Teil es auf oder speichere nur die Wörter als CSV.`,
  "too-many-entries": () =>
    `Das sind zu viele Einträge: Ein Paket fasst höchstens ${LIMITS.packEntries.toLocaleString("de")}. Teil es in kleinere Pakete auf.`,
  "no-words": () =>
    "Hier stehen keine Wörter drin. Schreib in jede Zeile ein Paar, mit einem Komma zwischen den beiden Wörtern.",
  "not-text": () =>
    "Das ist kein lesbarer Text: vielleicht ein PDF, ein Bild oder ein Dokument, oder die Kodierung ist beschädigt. Füg die Wörter ein oder speichere sie als CSV (UTF-8).",
  "not-a-list": () =>
    "Das sieht nach Sätzen, einer Webseite, Code oder Zahlen aus, nicht nach einer Wortliste. Schreib in jede Zeile ein Wort oder ein Paar.",
  "bad-workbook": () =>
    "Diese Arbeitsmappe lässt sich nicht öffnen: Sie ist eine alte .xls-Datei, hat ein anderes Format oder ist geschützt oder beschädigt. Speichere sie als .xlsx oder CSV.",
  "bad-json": ({ line }) =>
    `Dieses JSON ${line ? `hat einen Fehler in Zeile ${line}` : "ist fehlerhaft oder enthält keine Wortliste"}. Mach daraus eine einzige Liste von Wörtern oder Paaren und schließ alle Klammern und Anführungszeichen.`,
  "open-quote": ({ line }) => `In Zeile ${line} ist ein Anführungszeichen noch offen. Schließ oder entferne es.`,
  "unclear-columns": ({ line }) =>
    `In Zeile ${line} ist unklar, in welchen Spalten die Wörter stehen. Nimm überall dasselbe Trennzeichen und beginne mit einer Kopfzeile wie: Wort, Zwilling, Kategorie.`,
  duplicate: ({ line, otherLine }) =>
    line === otherLine
      ? `Zeile ${line} wurde ausgelassen: Wort und Zwilling sind gleich. Ändere eins von beiden.`
      : `Zeile ${line} wurde ausgelassen: Sie wiederholt ein Wort aus Zeile ${otherLine}. Ändere oder entferne eins von beiden.`,
  "no-twin": ({ line }) => `Zeile ${line} hat nur ein Wort und taugt daher nur für Hochstapler. Ergänze den Zwilling.`,
  "not-a-word": ({ line }) =>
    `Zeile ${line} wurde ausgelassen: Wort oder Zwilling fehlt, ist kein Wort oder hat mehr als ${LIMITS.guessLength} Zeichen. Korrigiere oder entferne die Zeile.`,
  "unclear-row": ({ line }) =>
    `Zeile ${line} wurde ausgelassen: Ihre Spalten passen nicht zu den anderen Zeilen. Nimm dasselbe Trennzeichen und setz Wörter, die es enthalten, in Anführungszeichen.`,
  title: ({ line }) =>
    `Zeile ${line} sah nach einer Überschrift aus und wurde ausgelassen. Ist sie keine, schreib sie wie die anderen Zeilen.`,
  "other-sheets": () =>
    "Nur ein Blatt dieser Arbeitsmappe wurde gelesen. Verschieb die Wörter der anderen Blätter dorthin.",
  more: ({ line }) =>
    `Ab Zeile ${line} gibt es weitere Probleme. Behebe erst die oben genannten und prüf dann noch mal.`,
};
