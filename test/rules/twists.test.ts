import assert from "node:assert/strict";
import { start } from "../../server/party/matches.ts";
import { dealt, Evening } from "../support/evening.ts";

const ROLES = { infiltrator: "Gus", amnesiac: "Hal" };

const withTwist = (twist) => dealt("infiltrators", { players: 8, roles: ROLES, amnesiac: true, twists: [twist] });

function withLovers(...names) {
  return withTwist("lovers").empowers("lover", ...names);
}

/** Each staged moment from here on, with whom it is about. */
function momentsOf(evening) {
  const moments = [];
  for (; evening.view.phase === "reveal"; evening.waitsOut())
    if (evening.view.accusedId) moments.push(`${evening.view.moment} ${evening.nameOf(evening.view.accusedId)}`);
  return moments;
}

describe("twists", () => {
  it("are drawn only where the host allows one that fits the game and the table", () => {
    const twistOf = (game, players, twists) => dealt(game, { players, twists }).view.twist;
    assert.deepEqual(
      [
        twistOf("infiltrators", 6, []),
        twistOf("impostor", 6, ["lovers", "ghosts"]),
        twistOf("infiltrators", 5, ["lovers"]),
        twistOf("infiltrators", 5, ["lovers", "ghosts"]),
        twistOf("infiltrators", 6, ["lovers"]),
      ],
      ["", "", "", "ghosts", "lovers"],
    );
  });

  describe("the Lovers", () => {
    it("are two, and each is told the other", () => {
      const evening = dealt("infiltrators", { players: 6, twists: ["lovers"] });
      const told = Object.entries(evening.ids)
        .map(([name, id]) => ({ id, ...evening.viewOf(name).seats[id].secret }))
        .filter(({ power, partnerId }) => power || partnerId);
      assert.deepEqual(
        told.map(({ power, partnerId }) => [power, partnerId]),
        [
          ["lover", told[1].id],
          ["lover", told[0].id],
        ],
      );
    });

    it("go out together, each unmasked in turn", () => {
      const evening = withLovers("Ann", "Gus").casts({ Ann: 7, Bob: 1 });
      assert.deepEqual(momentsOf(evening), ["accused Ann", "unmask Ann", "unmask Gus"]);
      assert.deepEqual([evening.inPlay, evening.view.round], [["Bob", "Cat", "Dan", "Eve", "Fay", "Hal"], 2]);
    });

    it("are both unmasked before an Amnesiac among them guesses, and only then is a win checked", () => {
      const evening = withLovers("Gus", "Hal").casts({ Hal: 7, Bob: 1 });
      assert.deepEqual(momentsOf(evening), ["accused Hal", "unmask Hal", "unmask Gus"]);
      assert.equal(evening.nameOf(evening.view.guesserId), "Hal");
      assert.equal(evening.guesses("Hal", "sea").view.ending, "impostors-out");
    });
  });

  it("Ghosts: a player who is out is awaited in the vote, and cannot be voted for", () => {
    const evening = dealt("infiltrators", { roles: { infiltrator: "Fay" }, twists: ["ghosts"] });
    evening.votesOut("Ann").casts({ Bob: 2, Fay: 2, Cat: 1 });
    assert.deepEqual([evening.view.phase, evening.seat("Ann").awaited], ["vote", true]);
    assert.equal(evening.refusal("Bob", "vote", { seatId: evening.ids.Ann }), "not-a-candidate");
    assert.equal(evening.accuses("Ann", "Fay").watchesReveal().view.winner, "table");
  });

  describe("the Avenger", () => {
    const votedOut = (name) => withTwist("avenger").empowers("avenger", name).votesOut(name);

    it("takes one other along, and is known only once out", () => {
      const evening = withTwist("avenger").empowers("avenger", "Bob");
      assert.equal(evening.seat("Bob").power, "");
      evening.votesOut("Bob");
      assert.deepEqual(
        [evening.view.phase, evening.view.duration, evening.seat("Bob").power],
        ["choice", 30_000, "avenger"],
      );
      assert.equal(evening.refusal("Ann", "choose", { seatId: evening.ids.Gus }), "not-your-choice");
      assert.equal(evening.refusal("Bob", "choose", { seatId: evening.ids.Bob }), "not-a-candidate");
      assert.deepEqual(momentsOf(evening.does("Bob", "choose", { seatId: evening.ids.Gus })), ["unmask Gus"]);
      assert.deepEqual([evening.seat("Gus").outBy, evening.inPlay.length, evening.view.round], ["avenger", 6, 2]);
    });

    for (const [how, ends] of Object.entries({
      "lets the time pass": (evening) => evening.waitsOut(),
      "is skipped": (evening) => evening.host("skip"),
      leaves: (evening) => evening.does("Bob", "leave"),
    }))
      it(`takes nobody if it ${how}`, () => {
        const { view, inPlay } = ends(votedOut("Bob"));
        assert.deepEqual([view.phase, inPlay.length], ["clues", 7]);
      });

    it("strikes before guessing, as the Amnesiac", () => {
      const evening = votedOut("Hal").does("Hal", "choose", { seatId: "s7" }).watchesReveal();
      assert.equal(evening.guesses("Hal", "beach").view.ending, "right-guess");
    });
  });

  describe("the Judge", () => {
    const tied = (judge) =>
      dealt("impostor", { roles: { impostor: "Fay" }, twists: ["judge"] })
        .empowers("judge", judge)
        .votes({ Bob: 3, Fay: 3 });

    it("is known to all, and settles a first tie", () => {
      const evening = tied("Cat");
      assert.deepEqual(
        [evening.seat("Cat").power, evening.namesOf(evening.view.candidates)],
        ["judge", ["Bob", "Fay"]],
      );
      assert.equal(evening.refusal("Cat", "choose", { seatId: evening.ids.Ann }), "not-a-candidate");
      assert.deepEqual(momentsOf(evening.does("Cat", "choose", { seatId: evening.ids.Fay })), [
        "accused Fay",
        "unmask Fay",
      ]);
      assert.deepEqual([evening.view.phase, evening.seat("Fay").outBy], ["guess", "judge"]);
    });

    it("leaves it to a revote when among the tied, out of time or gone, and has no say in a second tie", () => {
      for (const evening of [tied("Bob"), tied("Cat").waitsOut(), tied("Cat").does("Cat", "leave")])
        assert.deepEqual([evening.view.phase, evening.view.revote], ["vote", true]);
      assert.equal(tied("Cat").waitsOut().votes({ Bob: 3, Fay: 3 }).view.ending, "second-tie");
    });

    it("rules even when out", () => {
      const evening = withTwist("judge").empowers("judge", "Ann").votesOut("Ann").votes({ Bob: 3, Gus: 3, Cat: 1 });
      assert.deepEqual([evening.view.phase, evening.seat("Ann").awaited], ["choice", true]);
    });
  });

  describe("the Jester", () => {
    it("is always of the table", () => {
      for (let seed = 1; seed <= 20; seed += 1) {
        const { players } = dealt("infiltrators", { seed, twists: ["jester"] }).party.match;
        assert.deepEqual(
          players.filter(({ power }) => power).map(({ side }) => side),
          ["table"],
        );
      }
    });

    it("wins by being the first voted out, while the match goes on as for any innocent", () => {
      const evening = dealt("impostor", { roles: { impostor: "Fay" }, twists: ["jester"] }).empowers("jester", "Bob");
      assert.deepEqual([evening.votesOut("Bob").view.ending, evening.winners], ["innocent-out", ["Bob", "Fay"]]);
    });

    it("earns nothing by going out later, and never two points in free play", () => {
      const finish = (evening) => evening.votesOut("Gus").votesOut("Hal").guesses("Hal", "sea");
      const late = finish(withTwist("jester").empowers("jester", "Bob").votesOut("Ann").votesOut("Bob"));
      const first = finish(withTwist("jester").empowers("jester", "Bob").votesOut("Bob"));
      assert.deepEqual([late.seat("Bob").jested, first.seat("Bob").jested, first.seat("Bob").score], [false, true, 1]);
    });
  });

  it("the Mime: only where clues are spoken, known to all, and another player in play each round", () => {
    assert.equal(withTwist("mime").view.twist, "");
    const evening = dealt("infiltrators", {
      players: 8,
      roles: ROLES,
      amnesiac: true,
      twists: ["mime"],
      clues: "spoken",
    });
    const mimes = () =>
      Object.values(evening.view.seats)
        .filter(({ power }) => power === "mime")
        .map(({ name }) => name);
    evening.empowers("mime", "Ann").everyoneIsReady();
    assert.deepEqual(mimes(), ["Ann"]);
    evening.votesOut("Bob");
    assert.deepEqual(mimes(), ["Cat"]);
  });

  describe("Paranoia", () => {
    /** Ann is the impostor, whether or not everyone else is too. */
    function dealtUntil(isParanoia, settings = {}) {
      const evening = new Evening(6).host("configure", { twists: ["paranoia"], ...settings }).host("start");
      while (Boolean(evening.party.match.paranoia) !== isParanoia || evening.cardOf("Ann") !== "")
        evening.host("dealAgain");
      return evening.everyoneSpeaks();
    }
    const calls = (evening, names) => names.reduce((_, name) => evening.does(name, "vote", { seatId: "all" }), evening);

    it("comes in one match in ten, beside any announced twist, and never makes an impostor the Jester", () => {
      const { party, world } = new Evening(6).host("configure", { twists: ["paranoia", "jester"] });
      const matches = Array.from({ length: 2000 }, () => start(party, world).match);
      const paranoid = matches.filter((match) => match.paranoia);
      assert.ok(Math.abs(paranoid.length - 200) < 45, `${paranoid.length} of 2000`);
      assert.ok(matches.every(({ twist }) => twist === "jester"));
      assert.ok(paranoid.every(({ players }) => players.every(({ power, card }) => !power && card.kind === "blank")));
    });

    it("is won by whoever called it, and by nobody else", () => {
      const evening = calls(dealtUntil(true), ["Bob", "Cat"]);
      for (const name of ["Ann", "Dan", "Eve"]) evening.accuses(name, "Fay");
      assert.deepEqual(momentsOf(evening.accuses("Fay", "Ann")), ["accused Fay"]);
      assert.deepEqual(
        [evening.view.ending, evening.view.twist, evening.winners],
        ["paranoia", "paranoia", ["Bob", "Cat"]],
      );
      assert.deepEqual(evening.host("podium", { shown: true }).view.awards, []);
    });

    it("in any other match is a ballot for nobody, and if all choose it the impostor wins", () => {
      const some = calls(dealtUntil(false), ["Ann", "Bob", "Cat", "Dan", "Eve"]).accuses("Fay", "Ann");
      assert.equal(some.watchesReveal().view.phase, "guess");
      const all = dealtUntil(false);
      calls(all, all.inPlay).watchesReveal();
      assert.deepEqual([all.view.ending, all.winners], ["nobody-accused", ["Ann"]]);
    });

    it("is on no ballot unless it is ticked, and in no game but Impostor", () => {
      for (const evening of [dealt("impostor"), dealt("one-word-unites", { twists: ["paranoia"] })])
        assert.equal(evening.everyoneSpeaks().refusal("Ann", "vote", { seatId: "all" }), "not-a-candidate");
    });
  });
});
