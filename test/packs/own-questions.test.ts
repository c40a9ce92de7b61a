import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { questionPacks } from "../../server/packs/questions.ts";
import { writingPack } from "../../server/packs/write-pack.ts";
import { atOnce } from "../../server/slices.ts";
import { assertReads, read } from "./reading.ts";

const asked = async (file) => (await read(file)).entries.map(({ word, twin }) => [word.asks, twin.asks]);
const both = (asks) => [asks, asks];

describe("a list of questions", () => {
  const ROWS = [
    ["On a scale of 1 to 10, how tidy are you?", "In Paris, Rome or Oslo, how many days would you stay?"],
    ["If we were lost, who would find the way?", "Who snores?"],
  ];
  for (const separator of [",", ", ", "\t", " / ", ";", " | ", " "]) {
    it(`keeps its commas, with ${JSON.stringify(separator)} between twins`, () =>
      assertReads(
        ROWS.map((row) => row.join(separator)).join("\n"),
        ROWS.map((row) => row.join("+")),
      ));
  }

  const KINDS = {
    player: [
      "Whose bag is the heaviest?",
      "Which of us would cook?",
      "À qui confier tes clés ?",
      "¿A quién llamarías?",
      "Mit wem würdest du reisen?",
      "Who has how many hats?",
    ],
    number: [
      "Of those who came, how many left?",
      "How many people who snore do you know?",
      "Combien d’amis qui chantent as-tu ?",
      "¿Cuántos cafés tomas?",
      "Wie viel ist dir ein Eis wert?",
      "Wenn es regnet, wie lange wartest du?",
      "Is a whole cake worth ten?",
    ],
  };
  for (const [kind, questions] of Object.entries(KINDS)) {
    it(`asks for a ${kind} by its question word`, async () => {
      const file = questions.map((question) => `${question}\t${question.replace("?", " now?")}`).join("\n");
      assert.deepEqual(await asked(file), Array(questions.length).fill(both({ kind })));
    });
  }

  it("takes the kind from a third column, and comes back the same from its download, words and all", async () => {
    const file =
      "The loudest of us?,The tallest of us?,Spieler\nHow many hats?,Who many?,0-12\nHow old?,How tall?,nombre\ncat,dog";
    const kinds = [{ kind: "player" }, { kind: "number", range: [0, 12] }, { kind: "number" }, undefined];
    assert.deepEqual(await asked(file), kinds.map(both));
    const { entries } = await read(file);
    assert.deepEqual(await read(atOnce(writingPack(entries))), { entries, warnings: [] });
  });

  for (const rows of [
    ["who snores+who sings", "how many hats+how many pets"],
    ["how many hats, roughly, do you own+how many pets have you had", "who is late+who is early"],
    ["Who's the loudest here+who’s the best cook"],
    ["cuantos gatos tienes+cuantos perros tienes"],
    ["Most likely to get lost+Most likely to cry at a film"],
  ]) {
    it(`needs no question mark or capital in ${rows[0]}`, async () => {
      const file = rows.join("\n").replaceAll("+", ", ");
      await assertReads(file, rows);
      const kinds = rows.map((row) => both({ kind: /^(how|cuantos)/.test(row) ? "number" : "player" }));
      assert.deepEqual(await asked(file), kinds);
    });
  }

  it("says why a row is left out", async () => {
    const rows = ["Who snores?,Who sings?,", "Who is late?,,", "Who cooks?,How many hats?,", "Who won?,Ann,"];
    rows.push(`Who is ${"very ".repeat(20)}tall?,Who is short?,`, "How old?,How tall?,12-0", "How far?,How near?,0-9");
    rows.push("How hot?,How cold?,0-40");
    const warnings = ["lone-question 2", "mixed-questions 3", "lone-question 4", "long-question 5", "bad-answer 6"];
    await assertReads(
      rows.join("\n"),
      ["Who snores?+Who sings?", "How far?+How near?", "How hot?+How cold?"],
      warnings,
    );
    assert.deepEqual(await read("Who snores?\nWho sings?"), { kind: "lone-question", line: 1 });
  });

  const twinned = (questions) =>
    questions.map((question, at) => `${question}\tHow many hats fit in ${at + 2} boxes?`).join("\n");
  const warned = (kind, questions) => questions.map((_, at) => ({ kind, line: at + 1 }));

  it("leaves out a question that asks for words, and names its line", async () => {
    const questions = [
      "What is your favourite colour?",
      "What’s your favorite time of year?",
      "Where would you live?",
      "Quelle est ta couleur préférée ?",
      "Où partirais-tu ?",
      "¿Cuál es tu nombre favorito?",
      "¿Por qué llegas tarde?",
      "Was ist deine Lieblingsfarbe?",
      "Wohin würdest du reisen?",
    ];
    const { entries, warnings } = await read(twinned([...questions, "How old are you?"]));
    assert.deepEqual([entries.length, warnings], [1, warned("open-question", questions)]);
    for (const row of ["What is your favourite colour?,What colour is your door?", "Who snores?,What is your job?"])
      assert.deepEqual(await read(row), { kind: "open-question", line: 1 });
  });

  it("keeps a question that may ask for a number, and says so until a third column settles it", async () => {
    const questions = ["What would you pay for a film?", "Do you like cats?", "Quand dînes-tu ?", "你有几只猫？"];
    const { entries, warnings } = await read(twinned(questions));
    assert.deepEqual(warnings, warned("unsure-question", questions));
    assert.deepEqual(
      entries.map(({ word }) => word.asks.kind),
      questions.map(() => "number"),
    );
    assert.deepEqual(await read(atOnce(writingPack(entries))), { entries, warnings: [] });
    await assertReads("Where do you rank?,What is your favourite bus?,number", [
      "Where do you rank?+What is your favourite bus?",
    ]);
  });

  it("takes a third column on only the line that needs it", async () => {
    const rows = ["Who snores?+Who sings?", "Where do you rank?+Where does Ann rank?", "Who is late?+Who is early?"];
    for (const heading of ["", "word,twin\n"]) {
      const file = heading + rows.join("\n").replaceAll("+", ", ").replace("Ann rank?", "Ann rank?, number");
      await assertReads(file, rows);
      assert.deepEqual((await asked(file))[1], both({ kind: "number" }));
    }
  });

  it("has no doubt of a number that is asked for in other words", async () => {
    const questions = [
      "What’s your favourite number?",
      "What is your shoe size?",
      "Where are you from 1 to 10?",
      "Quel est ton chiffre préféré ?",
      "Quelle note donnes-tu à ce repas ?",
      "¿Cuál es tu número favorito?",
      "¿A qué hora te levantas?",
      "Was ist deine Lieblingszahl?",
      "Wie groß bist du?",
    ];
    const { entries, warnings } = await read(twinned(questions));
    assert.deepEqual([entries.length, warnings], [questions.length, []]);
  });

  for (const language of LANGUAGES) {
    it(`tells the kind of every built-in question in ${language} by its wording alone`, async () => {
      const built = questionPacks(readFileSync("packs/questions/pairs.csv", "utf8")).find(
        (pack) => pack.language === language,
      ).entries;
      const { entries, warnings } = await read(
        built.map(({ word, twin }) => `${word.text}\t${twin.text}`).join("\n"),
        language,
      );
      const kinds = (pairs) => pairs.map(({ word }) => word.asks.kind);
      assert.deepEqual(warnings, []);
      assert.deepEqual(kinds(entries), kinds(built));
    });
  }

  it("is not what a title with a question mark is", async () =>
    assert.deepEqual(await asked("Shrek, Who Framed Roger Rabbit?\nUp, Cars"), [both(undefined), both(undefined)]));
});
