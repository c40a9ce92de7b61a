import type { packs as english } from "../en/packs.ts";
import { counted, listed } from "./grammar.ts";

export const packs: typeof english = {
  title: "Eigene Pakete",
  paste: "Füg eine Liste ein, ein Paar pro Zeile",
  example: "Strand, Freibad\nGeige, Gitarre",
  chooseFile: "Oder wähl eine Datei",
  formats: "CSV, Excel, Text oder JSON",
  check: "Liste prüfen",
  understood: (pairs, singles) =>
    `${listed([pairs > 0 && counted(pairs, "Paar", "Paare"), singles > 0 && counted(singles, "Einzelwort", "Einzelwörter")].filter((part) => part !== false))} gefunden.`,
  singlesNote: "Zwischen Paaren taugen Einzelwörter nur für Hochstapler: Die anderen Spiele brauchen einen Zwilling.",
  showWords: "Wörter zeigen",
  spoiler: "Du spielst mit, also schau nur, wenn es sein muss.",
  more: (count) => `… und ${count} mehr`,
  name: "Name des Pakets",
  defaultName: "Unsere Wörter",
  addAlone: "Hinzufügen, nur damit spielen",
  addMixed: "Zur Auswahl hinzufügen",
  added: "Paket hinzugefügt.",
  download: (name) => `${name} herunterladen`,
  remove: (name) => `${name} entfernen`,
  removeWarning: "Die Wörter werden aus dem Raum gelöscht. Lade das Paket vorher herunter, um sie zu behalten.",
  removeForSure: (name) => `Ja, ${name} entfernen`,
};
