import type { games as english } from "../en/games.ts";
import { lit } from "../emphasis.ts";

export const games: typeof english = {
  games: {
    impostor: {
      name: "Hochstapler",
      pitch: "Eine Person hat kein Wort.",
      tableWins: `${lit("Die Gruppe")} siegt!`,
      innocent: "Unschuldig",
      blankCard: { lead: "Deine Rolle:", name: "Hochstapler", advice: "Tu so, als wüsstest du es. Flieg nicht auf." },
      howTo: [
        "Alle bekommen dasselbe Wort. Nur der Hochstapler hat keins.",
        "Gebt reihum einen Hinweis. Der Hochstapler muss bluffen.",
        "Wählt ihn raus! Ist er ertappt, darf er einmal das Wort raten.",
      ],
      rules: [
        "Alle Handys zeigen dasselbe Wort, nur das des Hochstaplers nicht.",
        "Reihum geben alle ein Wort als Hinweis.",
        "Stimmt ab: Wer blufft?",
        "Ist der Hochstapler ertappt, hat er einen Versuch. Errät er das Wort, gewinnt er.",
        "Fliegt jemand anderes raus oder gibt es zweimal Gleichstand, gewinnt der Hochstapler.",
      ],
    },
    "one-word-unites": {
      name: "Knapp daneben",
      pitch: "Ein Wort ist anders. Aber wessen?",
      tableWins: `${lit("Die Gruppe")} siegt!`,
      innocent: "Unschuldig",
      howTo: [
        "Eine Person hat ein etwas anderes Wort und ahnt nichts davon.",
        "Gebt reihum einen Hinweis. Hör gut zu: Vielleicht bist du es!",
        "Wählt sie raus! Ist sie ertappt, darf sie einmal euer Wort raten.",
      ],
      rules: [
        "Das Wort des Hochstaplers liegt knapp daneben, doch seine Karte sieht aus wie jede andere.",
        "Reihum geben alle ein Wort als Hinweis.",
        "Stimmt ab: Wer hat das andere Wort?",
        "Ist der Hochstapler ertappt, hat er einen Versuch. Errät er das Wort der Gruppe, gewinnt er.",
        "Fliegt jemand anderes raus oder gibt es zweimal Gleichstand, gewinnt der Hochstapler.",
      ],
    },
    infiltrators: {
      name: "Spitzeljagd",
      pitch: "Geheime Teams. Jede Runde fliegt wer.",
      tableWins: `${lit("Die Bürger")} siegen!`,
      innocent: "Bürger",
      blankCard: { lead: "Deine Rolle:", name: "Schussel", advice: "Du hast kein Wort. Hör zu und fall nicht auf." },
      howTo: [
        "Bürger haben ein Wort, Spitzel seinen Zwilling. Was bist du?",
        "Ein Hinweis pro Runde. Finde dein Team, ohne dich zu verraten.",
        "Jede Runde fliegt wer. Fasst alle, bevor sie so viele sind wie ihr.",
      ],
      rules: [
        "Die Bürger teilen ein Wort, die Spitzel ein ähnliches. Deine Karte verrät nicht, wozu du gehörst.",
        "Spielt der Schussel mit, hat er sein Wort vergessen und hält zu den Spitzeln. Zusammen sind sie die Hochstapler.",
        "In jeder Runde geben alle, die noch im Spiel sind, einen Hinweis und stimmen ab. Eine Person fliegt raus, und ihre Rolle wird aufgedeckt.",
        "Bei Gleichstand gibt es eine Stichwahl. Beim zweiten Gleichstand entscheidet das Los.",
        "Fliegt der Schussel raus, hat er einen Versuch. Errät er das Wort der Bürger, gewinnt sein Team.",
        "Die Bürger gewinnen, wenn alle Hochstapler raus sind. Die Hochstapler gewinnen, sobald sie so viele sind wie die Bürger.",
      ],
    },
    sketch: {
      name: "Skizze",
      pitch: "Ein Bild. Eine Person hat keine Ahnung.",
      tableWins: `${lit("Die Gruppe")} siegt!`,
      innocent: "Unschuldig",
      blankCard: {
        lead: "Deine Rolle:",
        name: "Hochstapler",
        advice: "Zeichne, als wüsstest du es. Achte auf die anderen.",
      },
      howTo: [
        "Alle zeichnen dasselbe. Nur der Hochstapler weiß nicht, was.",
        "Reihum ein Strich. Der Hochstapler muss bluffen.",
        "Wählt ihn raus! Ist er ertappt, darf er einmal das Wort raten.",
      ],
      rules: [
        "Alle Handys zeigen dasselbe Wort, nur das des Hochstaplers nicht. Die Kategorie kennen alle.",
        "Reihum zeichnen alle einen Strich ohne abzusetzen, zwei Runden lang.",
        "Stimmt ab: Wer blufft?",
        "Ist der Hochstapler ertappt, hat er einen Versuch. Errät er das Wort, gewinnt er.",
        "Fliegt jemand anderes raus oder gibt es zweimal Gleichstand, gewinnt der Hochstapler.",
      ],
    },
    "odd-question": {
      name: "Falsche Frage",
      pitch: "Jemand wurde etwas anderes gefragt.",
      tableWins: `${lit("Die Gruppe")} siegt!`,
      innocent: "Unschuldig",
      howTo: [
        "Alle bekommen eine Frage. Eine Person ahnungslos eine andere.",
        "Antwortet geheim. Dann erscheint die echte Frage.",
        "Erklärt eure Antwort und wählt raus, wer die andere Frage hatte.",
      ],
      rules: [
        "Eine Person bekommt eine andere Frage, und ihre Karte sieht aus wie alle.",
        "Alle antworten gleichzeitig und geheim: mit einer Zahl oder einer Person.",
        "Erst erscheinen die Antworten, dann die Frage der Gruppe. Ist es nicht deine, rede dich raus.",
        "Stimmt ab: Wer hatte die andere Frage? Fliegt diese Person raus, gewinnt die Gruppe.",
        "Fliegt jemand anderes raus oder gibt es zweimal Gleichstand, gewinnt der Hochstapler.",
      ],
    },
  },
  tips: [
    {
      topic: "Hinweise geben",
      tip: "Zeig, dass du das Wort kennst, ohne es zu verraten. Zu „Strand“ passt „Sand“; „Spaß“ beweist gar nichts. Bist du spät dran, knüpf an die anderen an.",
    },
    {
      topic: "Ohne Wort",
      tip: "Spitz die Ohren und sag etwas, das zu allen Hinweisen passt und dich nicht festlegt. Stimm mit der Mehrheit. Wirst du ertappt, überleg, was die Hinweise gemeinsam hatten.",
    },
    {
      topic: "Abstimmen",
      tip: "Verdächtig ist der Hinweis, der zu allem passt, nicht die stillste Person. Sag vor der Stichwahl, wen du gewählt hast und warum.",
    },
    {
      topic: "Als Bürger",
      tip: "Spiel auf etwas an, das dein Wort hat und sein Zwilling eher nicht. Dein Team erkennt dich, und die Spitzel erfahren nichts.",
    },
    {
      topic: "Im Zweifel",
      tip: "Klingen alle Hinweise etwas schief, hast vielleicht du das andere Wort. Bleib vage und warte, bis sich jemand verplappert.",
    },
    { topic: "Immer", tip: "Lass niemanden auf dein Handy schauen." },
  ],
};
