import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { en } from "../../common/locales/en/index.ts";
import { useLocale } from "../../common/locales/text.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import { CHARACTERS, TWIST_IDS } from "../../common/protocol/vocabulary.ts";
import { choicePart, weighedId } from "../../tv-client/acting/choice.ts";
import { closeUpPart, companionOf, showOf } from "../../tv-client/acting/close-up.ts";
import { contenders, countPart, offersAllOfUs } from "../../tv-client/acting/count.ts";
import { roundPart } from "../../tv-client/acting/round.ts";
import { eventCue } from "../../tv-client/sound/event-cue.ts";
import { isBlinking } from "../../tv-client/widgets/eye-habits.ts";
import { dealt } from "../support/evening.ts";
import { USUAL } from "../support/long-words.ts";
import { NAMES } from "../support/names.ts";
import { swappedViews } from "../support/swapped-roles.ts";
import { twistScreens } from "../support/twist-screens.ts";

function partsOf(view, seat) {
  if (view.accusedId) return [closeUpPart(view, seat), showOf(view)];
  if (view.phase === "choice") return choicePart(view, seat, weighedId(view, view.deadline - 9000));
  if (view.phase !== "reveal") return roundPart(view, seat);
  const landings = Array.from({ length: view.ballots.length + 1 }, (_, count) => view.ballots.slice(0, count));
  return landings.map((landed) => [false, true].map((isHovering) => countPart(view, seat, landed, isHovering)));
}

const cast = (view, part) => seatsOf(view, view.lineup).map((seat) => part(view, seat));
const named = (view, part) => Object.fromEntries(cast(view, (_, seat) => [seat.name, part(view, seat)]));

describe("the suspects’ acting", () => {
  before(() => useLocale(en));

  describe("with the roles swapped", () => {
    const pairs = [];
    before(function () {
      this.timeout(120_000);
      const tables = ["", ...TWIST_IDS].flatMap((twist) => [twist, twist, twist, twist, twist, twist]);
      tables.forEach((twist, seed) => {
        const needsRounds = ["lovers", "avenger", "ghosts"].includes(twist);
        const anyGame = ["impostor", "one-word-unites", "infiltrators"][seed % 3];
        const game = twist === "paranoia" ? "impostor" : needsRounds ? "infiltrators" : anyGame;
        const settings = { game, twists: twist ? [twist] : [], showVoters: seed % 4 > 0, amnesiac: seed % 2 === 0 };
        pairs.push(...swappedViews(6 + (seed % 3), settings, seed));
      });
    });
    const tells = (part) => pairs.find(([one, other]) => !isDeepStrictEqual(cast(one, part), cast(other, part)));

    it("is the same at every step of 48 random matches, with every twist", () => {
      assert.equal(tells(partsOf), undefined);
      const met = new Set(pairs.flatMap(([view]) => [view.phase, showOf(view)]));
      for (const moment of ["deal", "clues", "vote", "choice", "guess", "ruling", "heartbreak", "revenge"])
        assert.ok(met.has(moment), `no match came to ${moment}`);
    });

    for (const [leak, shows] of Object.entries({
      "an impostor who sweats": (seat) => seat.secret.role === "impostor",
      "a Lover who blushes": (seat) => seat.secret.power === "lover",
      "a voter who eyes their suspect": (seat) => seat.secret.vote,
    })) {
      it(`would differ with ${leak}`, () => assert.ok(tells((view, seat) => [partsOf(view, seat), shows(seat)])));
    }
  });

  it("has everyone watch the speaker, and whoever is away doze", () => {
    const evening = dealt("impostor", { players: 4 }).says("hmm").isAway("Dan");
    const { Ann, Bob, Cat, Dan } = named(evening.view, roundPart);
    assert.deepEqual([Ann.watches, Cat.watches], [evening.ids.Bob, evening.ids.Bob]);
    assert.deepEqual([Bob.mood, Cat.expression, Dan.mood], ["talking", "worried", "asleep"]);
  });

  it("has a voter point once their ballot has landed, and only where voters are shown", () => {
    const pointers = (showVoters, landed) => {
      const { view } = dealt("impostor", { players: 4, showVoters }).casts({ Ann: 3, Bob: 1 }).waitsOut();
      return cast(view, (_, seat) => countPart(view, seat, view.ballots.slice(0, landed), false).points).filter(
        Boolean,
      );
    };
    assert.deepEqual([pointers(true, 1).length, pointers(true, 4).length, pointers(false, 4).length], [1, 4, 0]);
  });

  it("has all twenty blink for 120 ms every three to six seconds, and out of step", () => {
    const times = Array.from({ length: 12_000 }, (_, tick) => tick * 10);
    const shut = CHARACTERS.map((_, seed) => new Set(times.filter((time) => isBlinking(seed, time))));
    for (const own of shut) {
      const starts = [...own].filter((time) => time > 0 && !own.has(time - 10));
      const gaps = starts.slice(1).map((start, index) => start - starts[index]);
      assert.ok(gaps.length >= 20 && gaps.every((gap) => gap >= 3000 && gap <= 6000), String(gaps));
      assert.ok(own.has(starts[0] + 110) && !own.has(starts[0] + 120));
    }
    assert.ok(times.every((time) => shut.filter((own) => own.has(time)).length <= 6));
  });

  describe("in a twist", () => {
    let views;
    before(() => (views = twistScreens(NAMES.slice(0, 6), USUAL)));

    it("gives each unmasking its show, its companion, its sound and time for them", () => {
      const staged = (screen) => {
        const view = views[screen];
        const before = { ...view, events: view.events.slice(0, -1) };
        return [showOf(view), companionOf(view)?.name, eventCue(view, before), view.duration];
      };
      assert.deepEqual(staged("lovers: accused"), ["plain", undefined, "heartbeat", 1400]);
      assert.deepEqual(staged("lovers: unmask"), ["smitten", undefined, "innocent", 2200]);
      assert.deepEqual(staged("lovers: unmask by lover"), ["heartbreak", "Bob", "heartbreak", 3800]);
      assert.deepEqual(staged("avenger: unmask"), ["vow", undefined, "innocent", 2200]);
      assert.deepEqual(staged("avenger: unmask by avenger"), ["revenge", "Cat", "revenge", 3800]);
      assert.deepEqual(staged("judge: accused"), ["ruling", "Dan", "gavel", 1400]);
      assert.deepEqual(staged("jester: unmask"), ["jest", undefined, "jest", 3000]);
    });

    it("dresses only those whom the whole room knows of", () => {
      const dressed = (screen) =>
        Object.entries(named(views[screen], roundPart)).flatMap(([name, { costume }]) =>
          costume ? [`${name} ${costume}`] : [],
        );
      assert.deepEqual(
        ["judge: clues", "mime: waiting", "ghosts: vote", "avenger: count", "avenger: next round"].map(dressed),
        [["Dan judge"], ["Cat mime"], ["Bob ghost"], [], ["Cat avenger"]],
      );
    });

    it("keeps “It’s all of us” out of the spotlight, however high its pile", () => {
      const view = views["paranoia: count"];
      const landed = [...view.ballots, { voterId: "", suspectId: "all" }];
      assert.deepEqual(contenders({ ...view, ballotsCast: landed.length }, landed), [view.lineup[0]]);
      assert.deepEqual([{ ...view, ballots: [] }, views["ghosts: count"]].map(offersAllOfUs), [true, false]);
    });
  });
});
