import assert from "node:assert/strict";
import { addOwnPack } from "../../server/party/own-packs.ts";
import { Evening } from "../support/evening.ts";
import { withOwnPack } from "../support/own-pack.ts";
import { EVERY_GAMES_PACKS, packOf, questionEntry } from "../support/packs.ts";
import { asking, everyoneAnswers } from "../support/wordless.ts";

const secretOf = (evening, name) => evening.viewOf(name).seats[evening.ids[name]].secret;
const placardsOf = ({ view }) => view.clues.map(({ text, passed }) => (passed ? null : text));

describe("Odd Question", () => {
  it("asks one player something else, and does not tell them", () => {
    const evening = asking();
    const secrets = evening.inPlay.map((name) => secretOf(evening, name));
    assert.equal(secrets.filter(({ question }) => question === secretOf(evening, evening.odd).question).length, 1);
    assert.equal(new Set(secrets.map((secret) => JSON.stringify({ ...secret, question: "" }))).size, 1);
  });

  it("shows the answers together, then the question, and always has talk", () => {
    const evening = asking("number", 3, { talkSeconds: 0 });
    evening.does("Ann", "answer", { number: 5 }).does("Bob", "answer", { number: 9999 });
    evening.does("Ann", "answer", { number: 0 });
    assert.deepEqual([evening.view.clues, secretOf(evening, "Ann").answer], [[], "0"]);
    evening.does("Cat", "answer", { number: 27 });
    assert.deepEqual([placardsOf(evening), evening.view.question], [["0", "9999", "27"], ""]);
    assert.equal(evening.waitsOut().view.question, evening.party.match.entry.word.text);
    assert.deepEqual([evening.waitsOut().view.phase, evening.view.duration], ["talk", 45_000]);
  });

  it("gives each phone both questions in its own language, once the room has them", () => {
    const evening = asking().does("Bob", "setLanguage", { language: "es" });
    const { word, twin } = evening.party.match.entry;
    const shown = () => [secretOf(evening, "Bob").tableQuestion, secretOf(evening, "Bob").oddQuestion];
    assert.match(secretOf(evening, "Bob").question, /esw$/);
    assert.deepEqual(shown(), ["", ""]);
    everyoneAnswers(evening);
    assert.deepEqual(shown(), [word.translations.es.text, ""]);
    evening.votesOut(evening.odd);
    assert.deepEqual(shown(), [word.translations.es.text, twin.translations.es.text]);
  });

  it("refuses an answer of the wrong kind or size, by name", () => {
    const [number, player] = [asking("number"), asking("player")];
    for (const fields of [{}, { number: -1 }, { number: 1.5 }, { number: 10_000 }, { seatId: number.ids.Bob }])
      assert.equal(number.refusal("Ann", "answer", fields), "number-needed");
    for (const fields of [{}, { number: 1 }, { seatId: "nobody" }])
      assert.equal(player.refusal("Ann", "answer", fields), "player-needed");
    assert.equal(number.joins("Late").refusal("Late", "answer", { number: 1 }), "not-in-play");
  });

  it("shows a named player by their present name, and a blank for whoever was too slow", () => {
    const evening = asking("player", 3);
    evening.does("Ann", "answer", { seatId: evening.ids.Ann }).does("Bob", "answer", { seatId: evening.ids.Cat });
    evening.waitsOut().does("TV", "rename", { seatId: evening.ids.Cat, name: "Kit" });
    assert.deepEqual([placardsOf(evening), evening.view.clues[1].answerId], [["Ann", "Kit", null], evening.ids.Cat]);
    assert.equal(evening.refusal("TV", "strike", { seatId: evening.ids.Ann, round: 1, lap: 1 }), "no-such-clue");
  });

  it("gives the table the match with no guess, and the odd player any other vote", () => {
    const caught = everyoneAnswers(asking());
    assert.deepEqual([caught.votesOut(caught.odd).view.ending, caught.winners.length], ["impostors-out", 3]);
    const missed = everyoneAnswers(asking());
    const [one, other] = missed.inPlay.filter((name) => name !== missed.odd);
    assert.deepEqual([missed.votesOut(one).view.ending, missed.winners], ["innocent-out", [missed.odd]]);
    const tie = { [one]: 2, [other]: 2 };
    assert.equal(everyoneAnswers(asking()).votes(tie).votes(tie).view.ending, "second-tie");
  });

  it("has the answers and the question up for a vote that the host hurries to", () => {
    const { view } = asking("number", 3).does("Bob", "answer", { number: 4 }).does("TV", "openVote");
    assert.deepEqual([view.phase, placardsOf({ view }), view.question !== ""], ["vote", [null, "4", null], true]);
  });

  it("repeats no question until all are used up, whatever language the party turns to", () => {
    const inEach = ["en", "fr"].map((language) => ({
      ...packOf("questions", []),
      language,
      entries: [0, 1, 2, 3, 4, 5].map(questionEntry).map(({ word, twin }) => ({
        word: { ...word, ...word.translations[language] },
        twin: { ...twin, ...twin.translations[language] },
        category: "",
      })),
    }));
    const evening = new Evening(3, { packs: inEach });
    const next = (language) =>
      evening.host("configure", { game: "odd-question", language }).host("start").host("abandon").view;
    const views = ["en", "fr", "en", "fr", "fr", "en", "en"].map(next);
    assert.equal(new Set(views.slice(0, 6).map(({ word }) => word.match(/\d+/)[0])).size, 6);
    assert.deepEqual(views.map(({ wordsRepeat }) => wordsRepeat).indexOf(true), 6);
  });

  it("does not ask the last of its used-up questions again first, when another game came between", () => {
    const evening = new Evening(3, { packs: [packOf("words", [["moon", "sun"]])] });
    withOwnPack(evening, { ...packOf("own/1", []), entries: [questionEntry(0), questionEntry(1)] });
    const kinds = Array.from({ length: 20 }, () => {
      evening.host("configure", { game: "impostor" }).host("start").host("abandon");
      evening.host("configure", { game: "odd-question" }).host("start").host("abandon");
      return evening.party.match.entry.word.asks.kind;
    });
    assert.ok(kinds.every((kind, at) => kind !== kinds[at - 1]));
  });

  it("does not show a leaver's answer to whoever takes their name", () => {
    const evening = asking("number", 5);
    const leaver = evening.inPlay.find((name) => name !== evening.odd);
    evening.does(leaver, "answer", { number: 7 }).does(leaver, "leave").joins(leaver, { deviceId: "another" });
    assert.equal(secretOf(evening, leaver).answer, "");
  });

  it("adds questions and words, alone or mixed in, without changing how the other kind is dealt", () => {
    const ENTRIES = { words: packOf("", [["moon", "sun"]]).entries, questions: [questionEntry(0)] };
    function tickedAfter(...uploads) {
      const add = (party, name) =>
        addOwnPack(party, { name, entries: ENTRIES[name.split(" ")[0]], alone: name.endsWith("alone") });
      const { ownPacks, choices } = uploads.reduce(add, new Evening(3).party);
      return ownPacks.filter(({ id }) => choices.packs.includes(id)).map(({ name }) => name);
    }
    assert.deepEqual(tickedAfter("words alone", "questions alone"), ["words alone", "questions alone"]);
    assert.deepEqual(tickedAfter("questions alone", "words alone"), ["questions alone", "words alone"]);
    assert.deepEqual(tickedAfter("words alone", "questions"), ["words alone"]);
    assert.deepEqual(tickedAfter("questions alone", "words"), ["questions alone"]);
    assert.deepEqual(tickedAfter("questions alone", "questions"), ["questions alone", "questions"]);
    assert.deepEqual(tickedAfter("words alone", "words 2 alone"), ["words 2 alone"]);
  });

  it("deals a party's own questions to this game alone, and goes by no tick on a word pack", () => {
    const own = { ...packOf("own", []), entries: [questionEntry(98)] };
    const evening = withOwnPack(new Evening(3, { packs: EVERY_GAMES_PACKS }), own);
    const dealt = (game, packs) => evening.host("configure", { game, packs }).host("start").party.match.entry.word;
    assert.match(dealt("odd-question", ["own", "marked"]).text, /598/);
    evening.host("abandon");
    assert.equal(dealt("one-word-unites", ["own"]).asks, undefined);
    evening.host("abandon");
    assert.ok(dealt("odd-question", ["marked"]).asks);
  });
});
