import assert from "node:assert/strict";
import { isTitleShowing, TITLE_MS } from "../../common/protocol/read-view.ts";
import { GAME_IDS, TWIST_IDS } from "../../common/protocol/vocabulary.ts";
import { resumeAfterAbsence } from "../../server/party/clock.ts";
import { Evening } from "../support/evening.ts";
import { EVERY_GAMES_PACKS } from "../support/packs.ts";

const night = (cases = 3, players = 6, seed = 1) =>
  new Evening(players, { seed, packs: EVERY_GAMES_PACKS }).host("configure", { cases, twists: [] });
const impostorIs = (evening, impostor, settings) => evening.deals("impostor", { roles: { impostor }, ...settings });
const caught = (evening, name, guess = "sea") => impostorIs(evening, name).votesOut(name).guesses(name, guess);
const escapes = (evening, name, scapegoat) => impostorIs(evening, name).votesOut(scapegoat);
const earned = (evening, name) =>
  Object.fromEntries(Object.entries(evening.seat(name).points).filter(([, n]) => n > 0));

/** Plays whatever was dealt to a result that is not void. */
function playsOut(evening) {
  while (evening.view.phase !== "result") {
    if (["guess", "choice", "reveal", "answers", "placards", "talk"].includes(evening.view.phase)) evening.host("skip");
    else if (evening.view.phase !== "vote") evening.everyoneSpeaks();
    else evening.accuses(evening.inPlay[1], evening.inPlay[0]).host("reveal");
  }
  return evening;
}

function wholeNight(evening) {
  do playsOut(evening.host("start"));
  while (!evening.view.night.over);
  return evening.view.night.played;
}

describe("a night of cases", () => {
  describe("pays", () => {
    it("3 to each right voter when the impostor is caught and guesses wrong", () => {
      const evening = impostorIs(night(), "Fay").everyoneSpeaks();
      for (const name of ["Ann", "Bob", "Cat", "Dan"]) evening.accuses(name, "Fay");
      evening.accuses("Eve", "Ann").accuses("Fay", "Bob").watchesReveal().guesses("Fay", "sea");
      assert.deepEqual(evening.scores, { Ann: 3, Bob: 3, Cat: 3, Dan: 3, Eve: 2, Fay: 0 });
    });

    it("5 to an impostor who is not caught, and 1 for a right ballot even then", () => {
      const evening = impostorIs(night(), "Fay").everyoneSpeaks().accuses("Ann", "Fay");
      for (const name of ["Bob", "Cat", "Dan", "Eve", "Fay"]) evening.accuses(name, "Ann");
      evening.watchesReveal();
      assert.deepEqual(
        [earned(evening, "Fay"), earned(evening, "Ann")],
        [{ win: 2, survival: 1, clean: 2 }, { ballot: 1 }],
      );
    });

    it("3 to one who steals the win, also when the host counts the guess", () => {
      for (const evening of [caught(night(), "Fay", "beach"), caught(night(), "Fay").host("acceptGuess")])
        assert.deepEqual([earned(evening, "Fay"), evening.scores.Ann], [{ win: 2, guess: 1 }, 1]);
    });

    it("nothing for a ballot in a revote, or where ballots are hidden", () => {
      const revoted = impostorIs(night(), "Fay").everyoneSpeaks();
      for (const [voter, suspect] of Object.entries({
        Ann: "Fay",
        Bob: "Fay",
        Cat: "Fay",
        Dan: "Ann",
        Eve: "Ann",
        Fay: "Ann",
      }))
        revoted.accuses(voter, suspect);
      revoted.watchesReveal().votesOut("Fay").guesses("Fay", "sea");
      assert.deepEqual([revoted.scores.Ann, revoted.scores.Dan], [3, 2]);
      const hidden = impostorIs(night(), "Fay", { showVoters: false }).votesOut("Fay").guesses("Fay", "sea");
      assert.deepEqual(earned(hidden, "Ann"), { win: 2 });
    });

    it("at most 2 for ballots and 3 for survival, and 1 for a last tip that is right", () => {
      const evening = night(3, 12).deals("infiltrators", { roles: { infiltrator: ["Cat", "Dan", "Eve"] } });
      evening.votesOut("Ann").votesOut("Bob");
      evening
        .does("Ann", "tip", { seatId: evening.ids.Cat })
        .does("Bob", "tip", { seatId: evening.ids.Cat })
        .votesOut("Cat");
      evening.does("Bob", "tip", { seatId: evening.ids.Fay }).does("Cat", "tip", { seatId: evening.ids.Dan });
      evening.votesOut("Dan").votesOut("Eve");
      assert.deepEqual(
        ["Ann", "Bob", "Cat", "Eve", "Fay"].map((name) => earned(evening, name)),
        [{ win: 2, tip: 1 }, { win: 2, ballot: 1 }, { survival: 2 }, { survival: 3 }, { win: 2, ballot: 2 }],
      );
    });

    it("4 to the Jester", () => {
      const evening = impostorIs(caught(night(), "Fay"), "Fay", { twists: ["jester"] }).empowers("jester", "Bob");
      assert.deepEqual(earned(evening.votesOut("Bob"), "Bob"), { jester: 4 });
    });

    it("double in the last case", () => {
      const evening = escapes(caught(caught(night(), "Fay"), "Fay"), "Ann", "Bob");
      assert.deepEqual([evening.view.night.double, evening.seat("Ann").gained, evening.scores.Ann], [true, 10, 16]);
    });
  });

  it("goes from each result to the standings, and from the last to the podium, by itself or at the host’s word", () => {
    const evening = caught(night(), "Fay");
    assert.deepEqual(
      [evening.view.night.standingsAt, evening.waitsOut().view.night.standingsAt],
      [0, evening.world.now],
    );
    assert.equal(evening.view.deadline, 0);
    assert.deepEqual(
      [evening.host("standings", { shown: false }).view.night.standingsAt, evening.view.deadline],
      [0, 0],
    );
    caught(caught(evening, "Fay"), "Fay");
    assert.deepEqual([evening.try("Ann", "start").podium, evening.try("Ann", "start").matchNumber], [true, 3]);
    assert.deepEqual([evening.waitsOut().view.podium, evening.waitsOut().view.podium], [false, true]);
    assert.deepEqual([evening.host("start").view.night.number, evening.scores.Ann], [1, 0]);
  });

  it("sets no clock going under the podium when a guess is counted there", () => {
    const evening = caught(night(), "Fay").host("podium", { shown: true }).host("acceptGuess");
    assert.deepEqual([evening.view.podium, evening.view.deadline, evening.scores.Fay], [true, 0, 3]);
  });

  it("starts its podium even when too few are left for another case", () => {
    const evening = caught(caught(caught(night(3, 3), "Cat"), "Cat"), "Cat").does("Cat", "leave");
    assert.deepEqual([evening.host("start").view.podium, evening.refusal("Ann", "start")], [true, "too-few-players"]);
  });

  it("gives each case a title card, and free play one only for a twist", () => {
    const evening = impostorIs(night(), "Fay");
    assert.deepEqual([evening.view.titleAt, evening.host("skipTitle").view.titleAt], [evening.world.now, 0]);
    const titled = (twists) => impostorIs(new Evening(), "Fay", { twists }).view.titleAt > 0;
    assert.deepEqual([titled([]), titled(["paranoia"]), titled(["judge"])], [false, false, true]);
  });

  it("holds a title card through a pause or a stopped server, and never brings back one that was over", () => {
    const titled = () => impostorIs(night(), "Fay");
    const shows = ({ view, world }) => isTitleShowing(view, world.now);
    const pausedAfter = (ms) => titled().waits(ms).host("pause", { paused: true }).waits(60_000);
    assert.deepEqual([shows(pausedAfter(TITLE_MS - 1)), shows(pausedAfter(TITLE_MS))], [true, false]);
    const resumed = pausedAfter(2000).host("pause", { paused: false });
    assert.deepEqual([shows(resumed.waits(TITLE_MS - 1)), shows(resumed.waits(1))], [true, false]);
    assert.equal(shows(pausedAfter(TITLE_MS).host("pause", { paused: false })), false);

    const revivedAfter = (ms) => {
      const evening = titled().waits(ms);
      const stoppedAt = evening.world.now;
      return evening.keep(resumeAfterAbsence(evening.party, stoppedAt, (evening.world.now += 60_000)));
    };
    assert.deepEqual([shows(revivedAfter(2000)), shows(revivedAfter(TITLE_MS))], [true, false]);
  });

  it("plays a void case again, with the same game", () => {
    const evening = playsOut(
      night()
        .host("configure", { mix: [...GAME_IDS] })
        .host("start"),
    ).host("start");
    const { game } = evening.view;
    assert.deepEqual([evening.host("abandon").view.deadline, evening.refusal("Ann", "standings")], [0, "wrong-phase"]);
    assert.deepEqual([evening.host("start").view.night.number, evening.view.game], [2, game]);
  });

  it("starts a latecomer level with last place, and lets a leaver keep their points", () => {
    const evening = caught(caught(night(5), "Fay"), "Eve")
      .does("Dan", "leave")
      .joins("Gus");
    assert.deepEqual([evening.scores.Gus, evening.scores.Fay], [3, 3]);
    caught(evening, "Fay");
    assert.deepEqual([evening.scores.Gus, evening.scores.Fay, evening.scores.Dan], [6, 3, 6]);
    assert.equal(evening.joins("Dan").scores.Dan, 6);
  });

  it("starts from no points, and leaves free play’s for when it comes back", () => {
    const evening = caught(new Evening(), "Fay").does("Bob", "leave").host("configure", { cases: 3 });
    assert.equal(impostorIs(evening, "Fay").scores.Ann, 0);
    evening.votesOut("Ann").host("configure", { cases: 0 }).host("start");
    assert.deepEqual(
      [evening.view.night.cases, evening.scores.Ann, evening.scores.Bob, evening.scores.Fay],
      [0, 1, 1, 0],
    );
  });

  it("can be made longer or shorter between cases, and goes on after a night away", () => {
    const evening = caught(caught(night(8), "Fay"), "Fay").host("configure", { cases: 3 });
    evening.host("newEvening", { keepScores: true });
    assert.deepEqual([evening.view.phase, evening.view.night.next, evening.scores.Ann], ["lobby", 3, 6]);
    assert.deepEqual([caught(evening, "Fay").view.night.over, evening.scores.Ann], [true, 12]);
    assert.deepEqual([evening.host("newEvening").view.night.cases, evening.scores.Ann], [0, 0]);
  });

  it("mixes the games that suit the table, never the same one twice running", () => {
    const gamesAt = (players, seed) =>
      wholeNight(night(6, players, seed).host("configure", { mix: [...GAME_IDS] })).map(({ game }) => game);
    for (const seed of [1, 2, 3]) {
      const games = gamesAt(5, seed);
      assert.deepEqual([new Set(games).size, games.some((game, index) => game === games[index - 1])], [5, false]);
    }
    assert.ok(!gamesAt(3, 1).includes("infiltrators"));
    const { view } = night(3, 13).host("configure", { mix: [...GAME_IDS] });
    assert.deepEqual([view.cannotStart, view.rules.maxPlayers], ["", 20]);
  });

  it("stops mixing when one game is chosen, and deals the same game again", () => {
    const evening = night()
      .host("configure", { mix: ["one-word-unites", "infiltrators"] })
      .host("start");
    const { game } = evening.view;
    assert.deepEqual([game === "impostor", evening.host("dealAgain").view.game], [false, game]);
    assert.equal(evening.host("abandon").host("configure", { game: "impostor" }).host("start").view.game, "impostor");
  });

  it("has a twist in every other case after the first, from all but Paranoia unless the host chooses", () => {
    const evening = new Evening(6);
    assert.deepEqual(evening.view.settings.twists, []);
    evening.host("configure", { cases: 8, game: "infiltrators" });
    assert.deepEqual([...evening.view.settings.twists, "paranoia"], TWIST_IDS);
    const twists = wholeNight(evening).map(({ twist }) => twist);
    assert.deepEqual(twists.map(Boolean), [false, true, false, true, false, true, false, true]);
    assert.equal(new Set(twists).size, 5);
  });

  it("spreads the awards, gives none for nothing, and tells the best bluff", () => {
    const evening = impostorIs(night(), "Ann").everyoneSpeaks(["overrated"]).votesOut("Bob");
    caught(caught(evening, "Fay"), "Fay").host("podium", { shown: true });
    const { awards } = evening.view;
    assert.deepEqual(
      awards.map(({ award }) => award),
      ["best-bluffer", "sharpest-eye", "wrongly-accused"],
    );
    assert.equal(new Set(awards.map(({ seatId }) => seatId)).size, 3);
    assert.deepEqual(awards[0], {
      award: "best-bluffer",
      seatId: "s1",
      count: 1,
      word: "beach",
      twin: "",
      clue: "overrated",
    });
  });

  it("gives a player a second award only when nobody else has a claim to it", () => {
    const evening = caught(escapes(night(), "Ann", "Bob"), "Ann", "beach").host("podium", { shown: true });
    const held = evening.view.awards.filter(({ seatId }) => seatId === "s1").map(({ award }) => award);
    assert.deepEqual(held, ["best-bluffer", "mind-reader"]);
  });
});
