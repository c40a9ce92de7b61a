import type { caseFile as english } from "../en/case-file.ts";
import { counted, plural } from "./grammar.ts";

export const caseFile: typeof english = {
  make: "Fallakte holen",
  drawing: "Wird entwickelt…",
  failed: "Das Bild ließ sich nicht erstellen. Prüf das WLAN und versuch es noch mal.",
  download: "Bild herunterladen",
  holdToSave: "Auf dem iPhone: Halte das Bild gedrückt, um es in Fotos zu sichern.",
  title: "Fallakte",
  winners: (count) => plural(count, "Den Abend gewinnt", "Den Abend gewinnen"),
  points: (count) => counted(count, "Punkt", "Punkte"),
  verdict: "Das Urteil des Abends",
  nobodyScored: "Niemand hat gepunktet",
  cold: "Ungelöst",
  solved: (count) => `${count} gelöst`,
  bestBluff: "Bester Bluff",
  quoted: (words) => `„${words}“`,
  had: (name, twin) => `${name} hatte ${twin || "kein Wort"}`,
  andSaid: (had) => `${had} und sagte`,
  gotAway: "und kam damit durch",
  guessed: (word) => `Erriet ${word}`,
};
