import assert from "node:assert/strict";
import iconv from "iconv-lite";
import { withUse } from "../../common/pack-form/list-preview.tsx";
import { deckOf, packOf } from "../support/packs.ts";
import { assertReads, read, summary } from "./reading.ts";
import { workbook } from "./workbooks.ts";

// The lists are model-written, in the shapes that people's lists have.
const ROWS = [
  ["flute", "oboe", "Music"],
  ["otter", "beaver", "River"],
  ["scarf", "tie", "Clothes"],
];
const PAIRS = ROWS.map(([word, twin]) => `${word}+${twin}`);
const SORTED = ROWS.map(([word, twin, category]) => `${word}+${twin}@${category}`);
const WORDS = ROWS.map(([word]) => word);
const lines = (toLine) => ROWS.map((row, at) => toLine(...row, at + 1)).join("\n");
const CSV = lines((a, b) => `${a},${b}`);
const json = (toItem) => JSON.stringify(ROWS.map((row) => toItem(...row)));
const keyed = (toMember) => Object.fromEntries(ROWS.map((row) => toMember(...row)));
const CHINESE = ["风筝+气球", "毛笔+钢笔"];

const PLAIN = {
  "a topic before two terms": [`Topic,Term A,Term B\n${lines((a, b, c) => `${c},${a},${b}`)}`, SORTED],
  "numbered pairs": [`Pair,Word 1,Word 2\n${lines((a, b, _, n) => `${n},${a},${b}`)}`, PAIRS],
  "a Chinese heading": ["平民词,卧底词\n风筝,气球\n毛笔,钢笔", CHINESE],
  "Chinese dashes and numbers": ["1、风筝——气球\n（2）毛笔--钢笔", CHINESE],
  "Chinese groups and spaces": ["第一组：风筝 气球\n第二组：毛笔 钢笔", CHINESE],
  "a label on each word": [lines((a, b) => `Civilian: ${a}, Spy: ${b}`), PAIRS],
  sections: [lines((a, b, c) => `${c}:\n${a} / ${b}\n`), SORTED],
  "Markdown tables under titles": [lines((a, b, c) => `## ${c}\n| Word | Twin |\n|-|-|\n| ${a} | ${b} |`), PAIRS],
  "an Anki export": [
    `#separator:Pipe\n#html:true\n#deck column:1\n#tags column:4\n${lines((a, b, c) => `${c}|<b>${a}</b>&nbsp;|<div>${b}</div>[sound:a.mp3]|x`)}`,
    PAIRS,
  ],
  "a word in several pairs": [`${CSV}\nflute,whistle\nharp,lute`, [...PAIRS, "flute+whistle", "harp+lute"]],
  "JSON with a trailing comma": [`[\n${lines((a, b) => `["${a}", "${b}"],`)}\n]`, PAIRS],
  "JSON with a spy": [json((civilian, spy) => ({ civilian, spy, similarity: 0.8 })), PAIRS],
  "JSON under categories": [JSON.stringify({ v: 1, categories: keyed((a, b, c) => [c, [[a, b]]]) }), SORTED],
  "JSON of named groups": [json((a, b, name) => ({ id: 1, name, pairs: [{ word1: a, word2: b }] })), SORTED],
  "JSON with two words in a list": [json((a, b, category) => ({ category, words: [a, b] })), SORTED],
  "JSON with an object for each side": [json((a, b) => ({ civilian: { word: a }, impostor: { word: b } })), PAIRS],
  "JSON of pairs in strings": [json((a, b) => `${a}|${b}`), PAIRS],
  TypeScript: [
    `import { P } from './p';\ntype L = { l: 'a' | 'b' };\nexport const pairs: P[] = [\n${lines((a, b, c) => `  { word: '${a}', twin: '${b}', category: '${c}' }, // it's fine`)}\n];`,
    SORTED,
  ],
  "Python tuples": [`# ours\nPAIRS = [\n${lines((a, b) => `    ("${a}", '${b}'),`)}\n]`, PAIRS],
  "constructors in a class": [
    `class W {\n  static const all = [\n${lines((a, b) => `Pair("${a}", "${b}"),`)}];\n}`,
    PAIRS,
  ],
  "rows without their list": [lines((a, b) => `  ['${a}', '${b}'],`), PAIRS],
  "strings in backticks": [`const all = [\n${lines((a, b) => `  { word: \`${a}\`, twin: \`${b}\` },`)}\n];`, PAIRS],
  "rows of backticks": [lines((a, b) => `  [\`${a}\`, \`${b}\`],`), PAIRS],
  "backticks without brackets": [lines((a, b) => `\`${a}\`, \`${b}\`,`), PAIRS],
  "Kotlin pairs": [lines((a, b) => `  "${a}" to "${b}",`), PAIRS],
  "full-width numbers": ["１．风筝　气球\n２．毛笔　钢笔", CHINESE],
  "pairs that are called so": [lines((a, b, _, n) => `Pair ${n}: ${a} / ${b}`), PAIRS],
  "a column of codes": [lines((a, b, _, n) => `W-0${n},${a},${b}`), PAIRS],
  "one pair of long words": ["ice cream, hot dog", ["ice cream+hot dog"]],
  "one pair of long words, with a tab": ["ice cream\thot dog", ["ice cream+hot dog"]],
  "one long title": ["Lord of the Rings", ["Lord of the Rings"]],
  "a first row of brands": [`iPhone,iPad\n${CSV}`, ["iPhone+iPad", ...PAIRS]],
  "bullets before brackets": [lines((a, b) => `- [${a}, ${b}]`), PAIRS],
  "pairs lined up with tabs": ["flute\t\toboe\notter\tbeaver\nscarf\t\t\ttie", PAIRS],
  "unevenly spaced dashes": ["flute - oboe\notter -beaver\nscarf- tie", PAIRS],
  "unevenly spaced slashes": ["flute/oboe\notter /beaver\nAC/DC / Queen", [...PAIRS.slice(0, 2), "AC/DC+Queen"]],
  "titles with colons": ["Alien: Covenant / Tron: Legacy", ["Alien: Covenant+Tron: Legacy"]],
  "rows in brackets": [lines((a, b) => `(${a}, ${b})`), PAIRS],
};

/** Each with what is assumed of it. */
const DOUBTFUL = {
  "unknown headings": [`crew_word,rogue_word\n${CSV}`, PAIRS, "columns heading"],
  "a heading in capitals": [`English,Close to\n${CSV}`, PAIRS, "columns heading"],
  "a heading like its rows": ["Front,Back\nFlute,Oboe", ["Front+Back", "Flute+Oboe"], "no-heading"],
  "a first pair in capitals": [`CAT,DOG\n${CSV}`, ["CAT+DOG", ...PAIRS], "no-heading"],
  "a first pair of names": [`Paris,London\n${CSV}`, ["Paris+London", ...PAIRS], "no-heading"],
  "a heading all in capitals": [`MAIN,OTHER\n${CSV}`, PAIRS, "columns heading"],
  "a heading of letters": [`A,B\n${CSV}`, PAIRS, "columns heading"],
  "a category before a slash": [lines((a, b, c) => `${c}: ${a} / ${b}`), SORTED, "columns"],
  "a category in the case of its words": [
    "Musik: Flöte, Oboe\nTier: Otter, Biber",
    ["Flöte+Oboe@Musik", "Otter+Biber@Tier"],
    "columns",
  ],
  "blocks under capitals": [
    "BAND\nflute\noboe\n\nZOO\notter\nbat",
    ["flute@BAND", "oboe@BAND", "otter@ZOO", "bat@ZOO"],
    "section section",
  ],
  "hyphens, some with spaces": [
    "flute-oboe\notter-beaver\nscarf-tie\nice-cream - jelly",
    [...PAIRS, "ice-cream+jelly"],
    "separator",
  ],
  "a hyphenated word among pairs": [`${lines((a, b) => `${a} - ${b}`)}\nice-cream`, [...PAIRS, "ice-cream"], "no-twin"],
  "dots between words": [lines((a, b) => `${a}...${b}`), PAIRS, "separator"],
  "two pairs on each line": [
    "flute/oboe, otter/beaver\nscarf/tie, cat/dog\nsun/moon",
    [...PAIRS, "cat+dog", "sun+moon"],
    "run",
  ],
  "numbered Chinese in lines under a title": [
    "游戏大全\n1、风筝——气球 2、毛笔——钢笔\n3、太阳——月亮",
    [...CHINESE, "太阳+月亮"],
    "run title",
  ],
  "columns of ids": [`id,set_id,item\n${lines((a, _, __, n) => `1${n},${n},${a}`)}`, WORDS, "columns heading"],
  "a category first": [lines((a, b, c) => `${c}: ${a}, ${b}`), SORTED, "columns"],
  "a name used twice": ["word,twin,word\nflute,oboe,harp", ["flute+oboe"], "columns"],
  "a column that may be the twin": ["word,lookalike,category\nflute,oboe,Music", [SORTED[0]], "columns"],
  "two ways to split": ["Rome, Italy / Oslo\nBern, Swiss / Lima", null, "columns separator"],
  "hyphens between words": [lines((a, b) => `${a}-${b}`), PAIRS, "separator"],
  "an ampersand between words": [lines((a, b) => `${a} & ${b}`), PAIRS, "separator"],
  "a twin in brackets": [lines((a, b) => `${a} (${b})`), PAIRS, "separator"],
  "a year in brackets": ["Up (2009)\nCars (2006)", ["Up (2009)", "Cars (2006)"], "separator"],
  "words after their category": [
    "Fruit: fig, pear, plum\nPets: cat, dog, fish, rat",
    ["fig@Fruit", "pear@Fruit", "plum@Fruit", "cat@Pets", "dog@Pets", "fish@Pets", "rat@Pets"],
    "columns",
  ],
  "spaces between words": [lines((a, b) => `${a} ${b}`), PAIRS.map((pair) => pair.replace("+", " ")), "separator"],
  "Quizlet with its own separator": [lines((a, b) => `${a}##${b}`), PAIRS, "separator"],
  "Quizlet on one line": [ROWS.map(([a, b]) => `${a}\t${b}`).join(";"), PAIRS, "run"],
  "Quizlet with a side on each line": [lines((a, b) => `${a}\n${b}\n`), PAIRS, "run"],
  "Quizlet with definitions": [lines((a, b) => `${a}\ta thing that is, in its way, like a ${b}`), WORDS, "columns"],
  "one line of pairs": [CSV.replaceAll("\n", ";"), PAIRS, "run"],
  "one line of pairs in brackets": [ROWS.map(([a, b]) => `(${a}, ${b})`).join(", "), PAIRS, "run"],
  "one line of Chinese with a full stop": ["风筝-气球、毛笔-钢笔。", CHINESE, "run"],
  "the Chinese one for a dash": ["风筝一气球\n毛笔一钢笔", null, "separator"],
  "numbered headings": [`Unit,Vocab 1,Vocab 2\n${lines((a, b, c) => `${c},${a},${b}`)}`, SORTED, "columns heading"],
  "JSON under ids": [JSON.stringify(keyed((x, y, c) => [`p${c.charCodeAt(0)}`, { x, y }])), PAIRS, "columns"],
  "one line of words": ["flute, otter, scarf, ice cream", [...WORDS, "ice cream"], "run"],
  "one line of numbered Chinese": ["1、风筝——气球 2、毛笔——钢笔", CHINESE, "run"],
  "JSON with any two keys": [json((most, few) => ({ id: 7, most, few })), PAIRS, "columns"],
  "JSON from word to twin": [JSON.stringify(keyed((a, b) => [a, b])), PAIRS, "columns"],
  "JSON of places and roles": [json((name) => ({ name, roles: ["Cook", "Guard"] })), WORDS, "columns"],
  GBK: [iconv.encode("风筝,气球\n毛笔,钢笔", "gbk"), CHINESE, "encoding"],
  "Mac Roman": [iconv.encode("café,thé", "macroman"), null, "encoding"],
};

describe("a list as people keep it", () => {
  for (const [shape, [file, entries]] of Object.entries(PLAIN))
    it(`is read with no doubt: ${shape}`, () => assertReads(file, entries));

  for (const [shape, [file, entries, assumed]] of Object.entries(DOUBTFUL)) {
    it(`says what it assumed: ${shape}`, async () => {
      const { warnings } = await read(file);
      assert.equal(warnings.map(({ kind }) => kind.replace("assumed-", "")).join(" "), assumed);
      if (entries) assert.deepEqual((await summary(file)).entries, entries);
    });
  }

  it("takes a row of hints for a word's clues, under its section", async () => {
    const { entries, warnings } = await read("BAND\nflute|silver|blow|thin\ndrum|beat|skin|loud");
    const word = { text: "drum", also: [], clues: ["beat", "skin", "loud"] };
    assert.deepEqual(entries[1], { word, twin: null, category: "BAND" });
    assert.deepEqual(
      warnings.map(({ kind }) => kind),
      ["assumed-columns", "section"],
    );
  });

  it("may have a word in several pairs, which is dealt once", async () => {
    const { entries } = await read("word,twin\nflute,oboe\nFlute,harp\nlute,flute\notter,beaver");
    const [deck, ownPacks] = [deckOf([]), [{ ...packOf("own", []), entries }]];
    const selection = { ownPacks, language: "en", packIds: ["own"], need: "twin" };
    for (const first of [0, 1, 2]) {
      const used = deck.usedAfter([], deck.draw(selection, [], () => first).entry, "en");
      const { entry, wordsRepeat } = deck.draw(selection, used, () => 0);
      assert.deepEqual([entry.word.text, wordsRepeat], ["otter", false]);
      assert.equal(deck.draw(selection, deck.usedAfter(used, entry, "en"), () => 0).wordsRepeat, true);
    }
  });
});

describe("the host's choices", () => {
  it("settle the columns, the heading, the separator and the encoding, with no more doubts", async () => {
    const columns = ["category", "twin", "word"];
    await assertReads(
      lines((a, b, c) => `${c},${b},${a},x`),
      SORTED,
      [],
      { columns },
    );
    await assertReads("flute,oboe,otter,beaver\nscarf,tie", PAIRS, [], { columns: ["word", "twin", "word", "twin"] });
    await assertReads("word,twin\ncat,dog", ["word+twin", "cat+dog"], [], { heading: false });
    await assertReads(`Band\n${WORDS.join("\n")}`, WORDS, ["assumed-columns word"], { heading: true });
    await assertReads(
      lines((a, b) => `${a} ${b}`),
      PAIRS,
      [],
      { separator: "space" },
    );
    await assertReads(
      lines((a, b) => `${a} (or) ${b}`),
      PAIRS,
      [],
      { separator: "(or)" },
    );
    await assertReads("Rome, Italy\nOslo, Norway", ["Rome, Italy", "Oslo, Norway"], [], { separator: "none" });
    await assertReads(iconv.encode("кот,пёс", "windows-1251"), ["кот+пёс"], [], { encoding: "windows-1251" });
  });

  it("make categories of the headings over several columns of words", async () => {
    const columns = ["word", "word"];
    await assertReads("Band,Zoo\nflute,otter\noboe,", ["flute@Band", "otter@Zoo", "oboe@Band"], [], {
      columns,
      heading: true,
    });
    await assertReads("Word 1,Word 2\nflute,otter", ["flute", "otter"], [], { columns });
  });

  it("swap a word and its twin in the form, unless there are several columns of words", () => {
    assert.deepEqual(withUse(["word", "twin"], 1, "word"), ["twin", "word"]);
    assert.deepEqual(withUse(["word", "twin", "word"], 1, "word"), ["word", "word", "word"]);
  });

  it("pick a sheet", async () => {
    const file = workbook({ rows: [["cat", "dog"]] }, { rows: ROWS.map((row) => row.slice(0, 2)) });
    await assertReads(file, PAIRS, [], { sheet: 2 });
    assert.deepEqual(await read(file, "en", { sheet: 3 }), { kind: "bad-choice", choice: "sheet" });
  });

  it("are shown with three rows, a refused list's too", async () => {
    const { kind, preview } = await read("name,age\nAnn,34\nBob,51\nCat,8\nDan,9", "en", { withPreview: true });
    assert.deepEqual(
      [kind, preview.names, preview.columns, preview.rows.length, preview.more, preview.separator],
      ["not-a-list", ["name", "age"], ["word", "ignore"], 3, 1, "comma"],
    );
    assert.equal(preview.encoding, "utf-8");
  });
});
