import type { mediums as english } from "../en/mediums.ts";

export const mediums: typeof english = {
  words: {},
  lines: {
    begin: "Jetzt loszeichnen",
    openVoteWarning: "Die übrigen Striche fallen weg.",
    log: "Die Striche",
    notices: {
      "skipped-deal": ({ actor }) => `${actor} hat das Zeichnen gestartet`,
      struck: ({ actor, subject }) => `${actor} hat den Strich von ${subject} gelöscht`,
    },
    tips: [
      {
        topic: "Einen Strich ziehen",
        tip: "Zeichne ein Detail, auf das nur kommt, wer das Wort kennt. Ein fertiges Bild verrät es dem Hochstapler.",
      },
      {
        topic: "Ohne Motiv",
        tip: "Tu selbstsicher und setz an einem Strich an, der schon da ist. Die Kategorie sagt dir, worum es ungefähr geht.",
      },
      {
        topic: "Über Striche abstimmen",
        tip: "Verdächtig ist der Strich, der in jedes Bild passt, nicht wer am schlechtesten zeichnet.",
      },
    ],
  },
  answers: {
    begin: "Jetzt antworten",
    openVoteWarning: "Wer nicht geantwortet hat, zeigt ein leeres Schild, und es wird nicht diskutiert.",
    log: "Die Antworten",
    unknown: "Ich verstehe die Frage nicht",
    wordWas: "Die echte Frage",
    twinWas: "Die falsche Frage",
    repeats: "Alle Fragen dieser Pakete wurden gespielt und wiederholen sich jetzt.",
    notices: {
      "skipped-deal": ({ actor }) => `${actor} hat die Antworten gestartet`,
      "dealt-again": ({ actor }) => `${actor} hat neu ausgeteilt: neue Fragen, neue Rollen`,
      "word-unknown": () => "Jemand hat die Frage nicht verstanden: Es wird neu ausgeteilt",
    },
    endings: { "impostors-out": "Die Gruppe hat erkannt, wer die falsche Frage hatte" },
    tips: [
      { topic: "Antworten", tip: "Bleib ehrlich. Eine wilde Antwort auf die echte Frage wirft Unschuldige raus." },
      {
        topic: "Wenn es nicht deine Frage war",
        tip: "Verzieh keine Miene und finde eine Geschichte, zu der deine Antwort passt. Frag dann bei jemand anderem nach.",
      },
      {
        topic: "Über Antworten abstimmen",
        tip: "Frag nach Details. Die seltsamste Antwort kann stimmen, also achte auf die langsamste Ausrede.",
      },
    ],
  },
};
