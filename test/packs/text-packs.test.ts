import assert from "node:assert/strict";
import iconv from "iconv-lite";
import { assertReads, read } from "./reading.ts";

const ROWS = [
  ["beach", "pool"],
  ["œuf", "crêpe"],
  ["t-shirt", "polo shirt"],
  ["ice cream", "sorbet"],
];
const PAIRS = ROWS.map((row) => row.join("+"));
const WORDS = ROWS.map(([word]) => word);
const lines = (toLine) => ROWS.map(([word, twin], index) => toLine(word, twin, index + 1)).join("\n");
const CSV = lines((word, twin) => `${word},${twin}`);

describe("a pack in text", () => {
  const separators = [
    ",",
    ", ",
    ";",
    "\t",
    "|",
    " | ",
    "/",
    " / ",
    " - ",
    " – ",
    "—",
    ": ",
    " = ",
    " vs. ",
    " -> ",
    "，",
    "   ",
  ];
  for (const separator of separators) {
    it(`splits at ${JSON.stringify(separator)}, with or without a header`, async () => {
      const body = lines((word, twin) => word + separator + twin);
      await assertReads(body, PAIRS);
      await assertReads(`Word${separator}Twin\n${body}\n`, PAIRS);
    });
  }

  for (const encoding of ["utf8", "utf16-le", "utf16-be", "utf32-le", "windows-1252"]) {
    it(`reads ${encoding}`, async () => {
      await assertReads(iconv.encode(CSV, encoding, { addBOM: true }), PAIRS);
      if (encoding !== "utf32-le") await assertReads(iconv.encode(CSV, encoding), PAIRS);
    });
  }

  const forms = {
    "CRLF line ends": CSV.replaceAll("\n", "\r\n"),
    "CR line ends": CSV.replaceAll("\n", "\r"),
    "empty rows": `\n,\n${CSV.replaceAll("\n", "\n \n,\n")}\n\n`,
    "stray spaces": lines((word, twin) => `  ${word.replace(" ", "  ")}\u00a0 ,\u200b ${twin} \t`),
    "quotation marks": lines((word, twin) => `"${word}" , “${twin}”`),
    "a separator at the end of each line": lines((word, twin) => `${word};${twin};;`),
    "Excel's sep= line": `sep=~\n${CSV.replaceAll(",", "~")}`,
    numbers: lines((word, twin, n) => `${n}. ${word} - ${twin}`),
    "numbers in brackets": lines((word, twin, n) => `(${n}) "${word}", ${twin}`),
    "bare numbers": lines((word, twin, n) => `${n} ${word} / ${twin}`),
    "a column of numbers": lines((word, twin, n) => `${n}\t${word}\t${twin}`),
    bullets: lines((word, twin, n) => `${"-*•–"[n - 1]} ${word} - ${twin}`),
    "a Markdown table": `# Party\n\n| Word | Twin |\n|---|:-:|\n${lines((word, twin) => `| ${word} | ${twin} |`)}`,
    "a title above the header": `Our words, summer 2024\nby Ann\n\nword,twin\n${CSV}`,
    "a title with a colon": `For Friday:\n${CSV}`,
    "columns in another order": `Notes,TWIN,id,Word\n${lines((word, twin, n) => `easy,${twin},${n},${word}`)}`,
    "a French header": `Mot;Jumeau;Catégorie\n${CSV.replaceAll(",", ";")}`,
    "a Spanish header": `PALABRA 1,PALABRA 2,CATEGORIA\n${CSV}`,
    "a German header": `Wörter,Zwilling\n${CSV}`,
    "a header twice": `word,twin\n${CSV.replace("\n", "\nword,twin\n")}`,
    "a header sorted to the bottom": `${CSV}\nword,twin`,
  };
  for (const [form, file] of Object.entries(forms)) it(`is the same with ${form}`, () => assertReads(file, PAIRS));

  it("says when it drops a title that could have been a word", async () => {
    await assertReads(`Summer\n${CSV}`, PAIRS, ["title 1"]);
    await assertReads(`Word,Lookalike\n${CSV}`, PAIRS, ["assumed-columns word,twin", "assumed-heading 1"]);
    await assertReads(`Party words, summer\n${CSV}`, PAIRS, ["assumed-columns word,twin", "assumed-heading 1"]);
    await assertReads(`Summer\n\n${WORDS.join("\n")}`, WORDS, ["title 1"]);
    await assertReads(`Summer\n${lines((word) => `- ${word}`)}`, WORDS, ["title 1"]);
  });

  it("reads single words, with or without a header", async () => {
    await assertReads(WORDS.join("\n"), WORDS);
    await assertReads(`Mots\n${WORDS.join("\n")}`, WORDS);
    await assertReads(
      lines((word) => `${word},`),
      WORDS,
    );
  });

  it("keeps words that look like a separator, a number or a header", async () => {
    const words = [
      "AC/DC",
      "1. FC Köln",
      "7 Up",
      "101 Dalmatians",
      "word",
      "1984",
      "Mr. Bean",
      "Who Framed Roger Rabbit?",
    ];
    await assertReads(words.join("\n"), words);
    await assertReads("word,twin\ncat,dog\nword;twin,x", ["cat+dog", "word;twin+x"]);
    await assertReads("AC/DC,Queen\nword,sentence", ["AC/DC+Queen", "word+sentence"]);
    await assertReads('"Monsters, Inc.",Shrek\n"Weird Al" Yankovic,12" single', [
      "Monsters, Inc.+Shrek",
      '"Weird Al" Yankovic+12" single',
    ]);
  });

  it("finds the category without a header, by its repeats", async () => {
    await assertReads(
      lines((word, twin) => `${word},${twin},Fun`),
      PAIRS.map((pair) => `${pair}@Fun`),
    );
    await assertReads(
      lines((word, twin) => `Fun,${word},${twin}`),
      PAIRS.map((pair) => `${pair}@Fun`),
    );
    await assertReads(
      lines((word) => `${word},Fun`),
      WORDS.map((word) => `${word}@Fun`),
      ["assumed-columns word,category"],
    );
  });

  it("reads words in any script", async () => {
    const file = "寿司,刺身\nкот,пёс\nقطة,كلب\nबिल्ली,कुत्ता\n🍕,🍔";
    const pairs = file.replaceAll(",", "+").split("\n");
    await assertReads(file, pairs);
    await assertReads(iconv.encode(file, "utf16-le"), pairs, ["assumed-encoding utf-16-le"]);
  });

  for (const header of [
    "word,twin,word_also,twin_also,word_clues,twin_clues",
    "Mot,Jumeau,Variantes mot,Jumeau aussi,Indices,Indices jumeau",
  ]) {
    it(`reads other spellings and clues under ${header}`, async () => {
      const { entries } = await read(`${header}\ndoughnut,bagel,donut | do-nut|,,jam|sweet,`);
      const word = { text: "doughnut", also: ["donut", "do-nut"], clues: ["jam", "sweet"] };
      assert.deepEqual(entries, [{ word, twin: { text: "bagel", also: [] }, category: "" }]);
    });
  }
});
