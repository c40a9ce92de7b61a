import { LIMITS } from "../../protocol/limits.ts";
import { COLUMNS, isSeparatorName, LONGEST_SEPARATOR } from "../../protocol/pack-choices.ts";
import type { packProblems as english } from "../en/pack-problems.ts";
import { packNames } from "./pack-names.ts";

const BAD_CHOICES = {
  columns: `Jede Spalte muss eine von diesen sein: ${[...COLUMNS, "ignore"].join(", ")}.`,
  heading: "Die Kopfzeile muss true oder false sein.",
  separator: `Das Trennzeichen muss ein Name wie tab sein oder 1 bis ${LONGEST_SEPARATOR} Zeichen haben.`,
  sheet: "Dieses Blatt gibt es nicht. Gib seine Nummer an, ab 1 gezählt.",
  encoding: "Diese Kodierung ist unbekannt. Gib einen Namen wie utf-8 oder windows-1252 an.",
};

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
    `In Zeile ${line} ist unklar, in welchen Spalten die Wörter stehen. Wähl das Trennzeichen und eine Spalte mit Wörtern oder beginne mit einer Kopfzeile wie: Wort, Zwilling, Kategorie.`,
  duplicate: ({ line, otherLine }) =>
    line === otherLine
      ? `Zeile ${line} wurde ausgelassen: Wort und Zwilling sind gleich. Ändere eins von beiden.`
      : `Zeile ${line} wurde ausgelassen: Sie wiederholt Zeile ${otherLine}. Ändere oder entferne eine von beiden.`,
  "no-twin": ({ line }) => `Zeile ${line} hat nur ein Wort und taugt daher nur für Hochstapler. Ergänze den Zwilling.`,
  "not-a-word": ({ line }) =>
    `Zeile ${line} wurde ausgelassen: Wort oder Zwilling fehlt, ist kein Wort oder hat mehr als ${LIMITS.guessLength} Zeichen. Korrigiere oder entferne die Zeile.`,
  "unclear-row": ({ line }) =>
    `Zeile ${line} wurde ausgelassen: Ihre Spalten passen nicht zu den anderen Zeilen. Nimm dasselbe Trennzeichen und setz Wörter, die es enthalten, in Anführungszeichen.`,
  title: ({ line }) =>
    `Zeile ${line} sah nach einer Überschrift aus und wurde ausgelassen. Ist sie keine, schreib sie wie die anderen Zeilen.`,
  "other-sheets": () =>
    "Nur ein Blatt dieser Arbeitsmappe wurde gelesen. Wähl ein anderes oder verschieb alle Wörter auf ein Blatt.",
  more: ({ line }) =>
    `Ab Zeile ${line} gibt es weitere Probleme. Behebe erst die oben genannten und prüf dann noch mal.`,
  "bad-choice": ({ choice = "columns" }) => BAD_CHOICES[choice],
  section: ({ line }) =>
    `Zeile ${line} gilt als Kategorie der Zeilen darunter. Ist sie ein Wort, ergänze den Zwilling.`,
  "lone-question": ({ line }) =>
    `Zeile ${line} wurde ausgelassen: Eine Frage braucht einen Zwilling, also eine zweite Frage mit ähnlichen Antworten. Schreib sie daneben.`,
  "long-question": ({ line }) =>
    `Zeile ${line} wurde ausgelassen: Eine Frage darf höchstens ${LIMITS.questionLength} Zeichen haben. Kürze sie.`,
  "mixed-questions": ({ line }) =>
    `Zeile ${line} wurde ausgelassen: Eine Frage zielt auf eine Person, die andere auf eine Zahl. Formuliere eine um oder ergänze „Spieler“ oder „Zahl“ als dritte Spalte.`,
  "open-question": ({ line }) =>
    `Zeile ${line} wurde ausgelassen: Eine Frage zielt wohl weder auf eine Zahl noch auf eine Person, und andere Antworten gibt es nicht. Beginne sie mit „Wie viele“ oder „Wer“ oder ergänze „Zahl“ oder „Spieler“ als dritte Spalte.`,
  "unsure-question": ({ line }) =>
    `Zeile ${line} wird mit einer Zahl beantwortet, fragt aber vielleicht nach keiner. Beginne die Fragen mit „Wie viele“ oder „Wer“ oder ergänze „Zahl“ oder „Spieler“ als dritte Spalte.`,
  "bad-answer": ({ line }) =>
    `Zeile ${line} wurde ausgelassen: Die Art der Antwort ist unbekannt. Schreib „Spieler“, „Zahl“ oder einen Bereich wie 0-12.`,
  "assumed-heading": ({ line }) =>
    `Zeile ${line} sah nach einer Kopfzeile aus und wurde ausgelassen. Stehen dort Wörter, schalte die Kopfzeile aus.`,
  "assumed-no-heading": ({ line }) =>
    `Zeile ${line} wurde als Wörter gelesen, ist aber vielleicht eine Kopfzeile. Wenn ja, schalte die Kopfzeile ein.`,
  "assumed-columns": ({ columns = [] }) =>
    `Die Spalten wurden so gelesen: ${columns.map((use) => packNames.columns[use]).join(", ")}. Stimmt das nicht, wähl für jede, was sie enthält.`,
  "assumed-separator": ({ separator = "" }) =>
    `Vermutetes Trennzeichen: ${isSeparatorName(separator) ? packNames.separators[separator] : separator}. Sind die Zeilen anders geteilt, wähl ein anderes.`,
  "assumed-run": () =>
    "Die Einträge standen nicht je in einer Zeile, daher ist geraten, wo jeder endet. Stimmt das nicht, schreib jeden in eine eigene Zeile.",
  "assumed-encoding": ({ encoding }) =>
    `Vermutete Kodierung: ${encoding}. Sehen die Buchstaben falsch aus, wähl eine andere.`,
};
