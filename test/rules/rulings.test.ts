import assert from "node:assert/strict";
import { dealt } from "../support/evening.ts";

const match = (settings = {}) =>
  dealt("one-word-unites", { players: 4, word: "car", twin: "bus", roles: { impostor: "Dan" }, ...settings });

describe("clues", () => {
  it("begin when the last player is ready, and the vote when the last has spoken", () => {
    const game = match().does("Ann", "ready").does("Ann", "ready").does("Bob", "ready").does("Cat", "ready");
    assert.equal(game.view.phase, "deal");
    assert.equal(game.does("Dan", "ready").speaker, "Ann");
    assert.equal(game.says("a").says("b").says("c").says("d").view.phase, "vote");
  });

  it("come only from the speaker", () => {
    assert.equal(match().everyoneIsReady().refusal("Bob", "clue", { text: "road" }), "not-your-turn");
  });

  it("need text only when they are typed", () => {
    assert.equal(match().everyoneIsReady().refusal("Ann", "clue"), null);
    assert.equal(
      match({ clues: "typed" }).everyoneIsReady().refusal("Ann", "clue", { text: " \u200b" }),
      "clue-missing",
    );
  });

  it("are limited by length and not by their count of words", () => {
    const game = match().everyoneIsReady();
    assert.equal(game.refusal("Ann", "clue", { text: "it is on a road and it is red" }), null);
    assert.equal(game.refusal("Ann", "clue", { text: "x".repeat(41) }), "clue-too-long");
  });

  it("may not hold the speaker’s own word or its plural", () => {
    const game = match().everyoneIsReady();
    const refusals = ["car", "fast CARS!", "car-park", "carpet"].map((text) => game.refusal("Ann", "clue", { text }));
    assert.deepEqual(refusals, ["own-word", "own-word", "own-word", null]);
  });

  it("are never checked against a word that the speaker does not hold", () => {
    assert.equal(match().says("bus").says("a").says("b").says("car").view.phase, "vote");
    assert.equal(dealt("impostor", { roles: { impostor: "Ann" } }).says("beach").speaker, "Bob");
  });

  it("pass when the 30 seconds run out, and not before", () => {
    const game = match().everyoneIsReady().waits(29_999);
    assert.equal(game.speaker, "Ann");
    assert.deepEqual(
      [game.waits(1).speaker, game.view.clues[0].passed, game.view.deadline - game.world.now],
      ["Bob", true, 30_000],
    );
  });

  it("can have no limit", () => {
    assert.equal(match({ turnSeconds: 0 }).everyoneIsReady().waits(3_600_000).speaker, "Ann");
  });

  it("can be ended by the host or the TV, or cut short for the vote", () => {
    const game = match().host("skip").host("skip").does("TV", "skip");
    assert.equal(game.speaker, "Cat");
    assert.equal(game.host("openVote").view.phase, "vote");
  });
});

describe("ballots", () => {
  it("can be changed until the vote closes, and show only to their owner", () => {
    const game = match().everyoneSpeaks().accuses("Ann", "Bob").accuses("Ann", "Dan");
    assert.deepEqual([game.view.ballotsCast, game.view.ballots, game.seat("Ann").voted], [1, [], true]);
    assert.equal(game.viewOf("Ann").seats[game.ids.Ann].secret.vote, game.ids.Dan);
    assert.equal(game.viewOf("Bob").seats[game.ids.Ann].secret, undefined);
  });

  it("are never for oneself", () => {
    const game = match().everyoneSpeaks();
    assert.equal(game.refusal("Ann", "vote", { seatId: game.ids.Ann }), "self-vote");
  });

  it("can be revealed early by the host, but not when there are none", () => {
    const game = match().everyoneSpeaks();
    assert.equal(game.refusal("Ann", "reveal"), "no-ballots");
    assert.equal(game.accuses("Bob", "Dan").host("reveal").watchesReveal().view.guesserId, game.ids.Dan);
  });

  it("show who voted for whom, or only the counts", () => {
    const voters = (showVoters) =>
      match({ showVoters })
        .votesOut("Bob")
        .view.pastBallots.filter((ballot) => ballot.voterId).length;
    assert.deepEqual([voters(true), voters(false)], [4, 0]);
  });
});

describe("the reveal", () => {
  function moments(game) {
    const seen = [];
    for (; game.view.phase === "reveal"; game.waitsOut()) seen.push(game.view);
    return seen;
  }
  const names = (views) => views.map((view) => view.moment).join(" ");
  const seconds = (views) => views.reduce((sum, view) => sum + view.duration, 0) / 1000;

  it("tells nothing before its moment", () => {
    const game = match().casts({ Dan: 3, Ann: 1 });
    const told = moments(game).map((view) => [
      view.moment,
      view.ballots.length,
      game.nameOf(view.accusedId),
      view.seats[game.ids.Dan].role,
      view.order.length,
    ]);
    assert.deepEqual(told, [
      ["count", 3, "", "", 4],
      ["decider", 4, "", "", 4],
      ["accused", 4, "Dan", "", 4],
      ["unmask", 4, "Dan", "impostor", 3],
    ]);
    const guessed = moments(game.does("Dan", "guess", { text: "car" }));
    assert.deepEqual(
      guessed.map((view) => [view.guess.verdict, view.winner, view.seats[game.ids.Dan].score]),
      [
        ["", "", 0],
        ["right", "", 0],
      ],
    );
  });

  it("keeps the race level for as long as the counts allow, and holds back the ballot that decides it", () => {
    const game = dealt("impostor", { players: 9 }).casts({ Ann: 6, Bob: 2, Cat: 1 });
    const suspects = () => game.namesOf(game.view.ballots.map((ballot) => ballot.suspectId)).join(" ");
    assert.equal(suspects(), "Ann Bob Cat Ann Bob Ann Ann");
    assert.equal(game.waitsOut().view.ballots.length, 9);
  });

  for (const players of [4, 20]) {
    it(`takes 6 to 10 seconds with ${players} players, for a tie, a draw or a verdict`, () => {
      const tie = { Ann: players / 2, Bob: players / 2 };
      const start = () => dealt("infiltrators", { players });
      const reveals = [
        start().casts(tie),
        start().votes(tie).casts(tie),
        start()
          .votes(tie)
          .casts({ Ann: players - 1, Bob: 1 }),
        start().casts({ Ann: players - 1, Bob: 1 }),
      ].map(moments);
      assert.deepEqual(reveals.slice(0, 2).map(names), ["count decider tie", "count decider draw accused unmask"]);
      for (const reveal of reveals)
        assert.ok(seconds(reveal) >= 6 && seconds(reveal) <= 10, `${names(reveal)}: ${seconds(reveal)}`);
    });
  }

  it("skips to the outcome, and then past it", () => {
    const game = match().casts({ Dan: 3, Ann: 1 });
    assert.equal(game.host("skip").view.moment, "unmask");
    assert.equal(game.host("skip").view.phase, "guess");
  });
});
