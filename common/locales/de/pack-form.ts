import type { packForm as english } from "../en/pack-form.ts";
import { counted } from "./grammar.ts";
import { packNames } from "./pack-names.ts";
import { packProblems } from "./pack-problems.ts";

export const packForm: typeof english = {
  packNames,
  packProblems,
  packList: {
    title: "Was steht in den Spalten?",
    heading: "Erste Zeile ist Kopfzeile",
    firstRows: "Die ersten Zeilen deiner Liste",
    headingRow: "Kopfzeile, ausgelassen:",
    column: (number) => `Spalte ${number}`,
    moreRows: (count) => `und ${counted(count, "weitere Zeile", "weitere Zeilen")}`,
    separator: "Trennzeichen",
    other: "Anderes …",
    ownSeparator: "Eigene Zeichen",
    sheet: "Blatt",
    encoding: "Kodierung",
    asks: { number: "Fragt nach einer Zahl", player: "Fragt nach einer Person" },
    questions: (count) => `${counted(count, "Fragenpaar", "Fragenpaare")} gefunden, für „Falsche Frage“.`,
    questionsWelcome: "Für „Falsche Frage“ gehen auch Fragenpaare, etwa „Wer schnarcht?, Wer singt?“",
    questionsName: "Unsere Fragen",
    reading: "Liste wird gelesen…",
    noWordColumn: "Keine Spalte steht auf „Wort“. Wähle das über der Spalte mit den Wörtern.",
    wrongEncoding: "In dieser Kodierung ist die Datei nicht lesbar. Wähle eine andere.",
    readAsShown: "So lesen wie gezeigt",
    change: "Liste ändern",
  },
};
