import assert from "node:assert/strict";
import { noticeText } from "../../common/present/story.ts";
import { useLocale } from "../../common/locales/text.ts";
import { en } from "../../common/locales/en/index.ts";
import { ACTION_NAMES } from "../../common/protocol/actions.ts";
import { resumeAfterAbsence } from "../../server/party/clock.ts";
import { dealt, Evening } from "../support/evening.ts";

const match = () => dealt("impostor", { roles: { impostor: "Fay" } });
const PLAYERS_ACTIONS =
  "ready clue draw answer point vote tip choose guess unknownWord addGuest offerSeat sitOut pickCharacter setLanguage leave takeHost".split(
    " ",
  );

describe("the host", () => {
  before(() => useLocale(en));

  it("is the first to join, and alone has the controls, with the TV that made the party", () => {
    const evening = new Evening(3);
    assert.equal(evening.view.hostId, evening.ids.Ann);
    for (const name of ACTION_NAMES.filter(
      (action) => !["react", "withdrawRequest"].includes(action) && !PLAYERS_ACTIONS.includes(action),
    )) {
      assert.deepEqual(
        [name, evening.refusal("Bob", name), evening.refusal("onlooker", name)],
        [name, "not-host", "not-host"],
      );
    }
    for (const name of PLAYERS_ACTIONS) assert.equal(evening.refusal("TV", name), "not-seated");
    assert.equal(new Evening(0).refusal("onlooker", "start"), "not-host");
  });

  it("can hand the controls over, and passes them to someone who is there on leaving", () => {
    const evening = new Evening(4);
    assert.equal(evening.host("makeHost", { seatId: evening.ids.Dan }).refusal("Ann", "start"), "not-host");
    evening.world.online.delete(evening.ids.Ann);
    assert.equal(evening.does("Dan", "leave").view.hostId, evening.ids.Bob);
  });

  it("has whatever they do to a match announced", () => {
    const game = match();
    const told = (evening) => noticeText(evening.view);
    assert.equal(told(game.host("configure", { laps: 2 })), "Ann chose 2 laps of clues");
    assert.equal(told(game.host("skip")), "Ann started the clues");
    assert.equal(told(game.does("TV", "skip")), "The TV ended Ann’s turn");
    assert.equal(told(game.host("pause", { paused: true })), "Ann paused the game");
    assert.equal(told(game.host("pause", { paused: false })), "Ann resumed the game");
    assert.equal(told(game.host("openVote")), "Ann went straight to the vote");
    assert.equal(told(game.accuses("Bob", "Fay").host("reveal")), "Ann closed the vote at 1 of 6");
    assert.equal(told(game.host("skip")), "Ann skipped ahead");
    assert.equal(told(game.watchesReveal().host("skip")), "Ann skipped Fay’s guess");
    assert.equal(told(game.watchesReveal().host("acceptGuess")), "Ann counted Fay’s guess as right");
    assert.equal(told(game.host("start").host("dealAgain")), "Ann dealt again: new word, new roles");
    assert.equal(told(game.host("abandon")), "Ann abandoned the match");
    assert.equal(told(game.host("remove", { seatId: game.ids.Eve })), "Ann removed Eve");
  });

  it("makes a match void by abandoning it", () => {
    const game = match().votesOut("Fay").host("abandon");
    assert.deepEqual([game.view.winner, game.winners, game.view.word], ["void", [], "beach"]);
  });

  it("changes settings only between matches, and each game keeps its own way of giving clues", () => {
    const evening = new Evening(3);
    const cluesOf = (game) => evening.host("configure", { game }).view.settings.clues;
    assert.deepEqual(["impostor", "one-word-unites", "infiltrators"].map(cluesOf), ["spoken", "spoken", "typed"]);
    evening.host("configure", { game: "impostor", clues: "typed", turnSeconds: undefined });
    assert.deepEqual(
      [cluesOf("one-word-unites"), cluesOf("impostor"), evening.view.settings.turnSeconds],
      ["spoken", "typed", 30],
    );
    assert.equal(evening.host("start").refusal("Ann", "configure", { game: "infiltrators" }), "wrong-phase");
  });

  it("acts once on a double tap", () => {
    const game = match().everyoneIsReady();
    const { step } = game.view;
    assert.equal(game.host("skip").try("Ann", "skip", {}, step), "stale");
  });
});

describe("the clock", () => {
  it("gives a paused turn the rest of its 30 seconds, and ends it once", () => {
    const game = match().everyoneIsReady().waits(10_000).host("pause", { paused: true }).waits(600_000);
    assert.deepEqual([game.view.deadline, game.view.remaining, game.refusal("Ann", "clue")], [0, 20_000, "paused"]);
    assert.equal(game.host("pause", { paused: false }).waits(19_999).speaker, "Ann");
    assert.equal(game.waits(1).waits(0).waits(29_999).speaker, "Bob");
  });

  it("stays paused through a skip, with the whole next turn ahead", () => {
    const game = match().everyoneIsReady().waits(10_000).host("pause", { paused: true }).host("skip");
    assert.deepEqual([game.view.paused, game.view.remaining], [true, 30_000]);
  });

  it("comes back from an absence with the time that was left, and at least 10 seconds", () => {
    const leftAfter = (spent) => {
      const { party, world } = match().everyoneIsReady().waits(spent);
      return resumeAfterAbsence(party, world.now, 5_000_000).clock.deadline - 5_000_000;
    };
    assert.deepEqual([leftAfter(5000), leftAfter(28_000)], [25_000, 10_000]);
  });
});

describe("the evening", () => {
  const threeGames = () =>
    new Evening(4)
      .deals("impostor", { roles: { impostor: "Dan" } })
      .votesOut("Bob")
      .deals("one-word-unites", { roles: { impostor: "Cat" } })
      .votesOut("Cat")
      .guesses("Cat", "beach")
      .deals("infiltrators", { roles: { infiltrator: "Ann" } })
      .everyoneSpeaks()
      .accuses("Bob", "Ann")
      .host("reveal")
      .watchesReveal();

  it("has one leaderboard across the three games", () => {
    assert.deepEqual(threeGames().scores, { Ann: 0, Bob: 1, Cat: 2, Dan: 2 });
  });

  it("ends with awards worked out from its matches", () => {
    const evening = threeGames().host("podium", { shown: true });
    const awards = evening.view.awards.map(({ award, seatId, count }) => `${award} ${evening.nameOf(seatId)} ${count}`);
    assert.deepEqual(awards, [
      "best-bluffer Dan 1",
      "sharpest-eye Bob 2",
      "wrongly-accused Bob 4",
      "mind-reader Cat 1",
    ]);
  });

  it("can begin again with the same seats, no points and the played words still played", () => {
    const evening = threeGames().host("newEvening");
    assert.deepEqual(
      [evening.view.phase, evening.scores, evening.party.usedWords],
      ["lobby", { Ann: 0, Bob: 0, Cat: 0, Dan: 0 }, ["beach", "beach", "pool", "beach", "pool"]],
    );
  });

  it("explains each game before its first match only", () => {
    const evening = new Evening(3);
    const explains = (game) => [evening.deals(game).view.howTo, evening.host("abandon")][0];
    assert.deepEqual(["impostor", "impostor", "infiltrators"].map(explains), [true, false, true]);
    assert.equal(evening.deals("one-word-unites").host("skipHowTo").view.howTo, false);
  });
});
