import assert from "node:assert/strict";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { numberIn, tableQuestion } from "../../common/present/answers.ts";
import { hostControls } from "../../common/present/host-controls.ts";
import { narration } from "../../common/present/narration.ts";
import { noticeText, storyOf } from "../../common/present/story.ts";
import { resultWord } from "../../common/present/words.ts";
import { NAMES } from "../support/names.ts";
import { asked, CUPS, questionScreens, viewWithNoTv } from "../support/question-screens.ts";

const FOUR = NAMES.slice(0, 4);
const [REAL, ODD] = CUPS.questions;

describe("what the pages say in Odd Question", () => {
  beforeEach(async () => useLocale(await loadLocale("en")));

  it("reads a whole number in any script’s digits, with any mark for thousands", () => {
    const typed = { 0: 0, " 007 ": 7, 9999: 9999, "9,999": 9999, "1.200": 1200, "1\u202f000": 1000 };
    const scripts = { "２７": 27, "٢٧": 27, "۹۰": 90, "४२": 42, "𝟗𝟘": 90 };
    for (const [words, number] of Object.entries({ ...typed, ...scripts }))
      assert.equal(numberIn(words), number, words);
  });

  it("rounds and guesses nothing", () => {
    for (const words of ["", " ", "2.5", "2,5", "0.500", "-1", "1e3", "0x10", "10000", "ten", "3 cups", "½", "2²"])
      assert.equal(numberIn(words), undefined, words);
  });

  it("reads out the answers, then the table’s question, and at the result both questions", () => {
    const { answering, placards, question, result } = questionScreens(FOUR, CUPS);
    assert.doesNotMatch(narration(answering.odd.view), /How many/);
    assert.match(narration(placards.odd.view), /Ann answered 3 .*But what was the question/);
    assert.ok(narration(question.odd.view).includes(`The real question · ${REAL}`));
    assert.ok(narration(result.host.view).includes(`The odd question ${ODD}`));
  });

  it("never speaks of words, clues or guesses", () => {
    const said = Object.values(questionScreens(FOUR, CUPS)).flatMap(({ host: { view } }) => [
      narration(view),
      storyOf(view, true).headline,
      ...hostControls(view).flatMap(({ label, warning = "" }) => [label, warning]),
    ]);
    const evening = asked(FOUR, CUPS, "Dan");
    for (const action of ["unknownWord", "dealAgain", "skip", "skip"]) said.push(noticeText(evening.host(action).view));
    assert.deepEqual(
      said.filter((sentence) => /word|clue|guess/i.test(sentence)),
      [],
    );
  });

  it("gives a player and an onlooker each question in their language, and no sooner than the room", async () => {
    const evening = asked(FOUR, { ...CUPS, marks: true }, "Dan");
    evening.does("Bob", "setLanguage", { language: "de" }).host("skip").host("skip");
    useLocale(await loadLocale("de"));
    const views = () => [viewWithNoTv(evening, "Bob"), viewWithNoTv(evening)];
    assert.doesNotMatch(JSON.stringify(viewWithNoTv(evening)), /How many/);
    evening.waitsOut();
    assert.deepEqual(views().map(tableQuestion), [`${REAL} [de]`, `${REAL} [de]`]);
    assert.doesNotMatch(JSON.stringify(views()), /socks/);
    evening.host("abandon");
    for (const view of views()) assert.equal(resultWord(view, "twin").text, `${ODD} [de]`);
  });
});
