import assert from "node:assert/strict";
import { REMARK_GAP_MS, TOPICS } from "../../common/protocol/remarks.ts";
import { TWIST_IDS } from "../../common/protocol/vocabulary.ts";
import { withRemarks } from "../../server/party/inspector/inspector.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import { seededChance } from "../support/chance.ts";
import { HostedEvening, playEight } from "../support/hosted.ts";
import { otherwise } from "../support/otherwise.ts";
import { isTrue } from "./truth.ts";

const OTHER_WORDS = { word: { text: "other", also: [] }, twin: { text: "another", also: [] }, category: "Else" };
const OUTCOMES =
  /^(wronged|caught|jester|lover$|avenged|stolen|wrong-guess|escaped|unsuspected|lone-eye|odd-|table-|second-tie|paranoia|nobody)/;

/** Tables of every size and speed, with and without talk, and one in five in free play. */
function play(seed, onStep = () => undefined) {
  const evening = new HostedEvening([3, 4, 5, 6, 6, 8, 12][seed % 7], { seed });
  const results = new Map();
  evening.saves = seed === 1;
  evening.onStep = (before, changed, party) => {
    if (party.match?.stage.phase === "result") results.set(party.matchNumber, party);
    onStep(before, changed, party, evening.world);
  };
  playEight(evening, seed, {
    pace: [1, 0.4, 2][seed % 3],
    clues: seed % 2 === 0 ? "typed" : "spoken",
    talkSeconds: seed % 4 === 3 ? 0 : 45,
    twists: [...TWIST_IDS],
    ...(seed % 5 === 0 && { cases: 0, game: seed % 7 < 2 ? "impostor" : "infiltrators" }),
  });
  return Object.assign(evening, {
    seed,
    results: [...results.values()].map((party) => viewFor(party, [], evening.world)),
  });
}

for (const [count, tag] of [
  [7, ""],
  [140, " @long"],
]) {
  describe(`the Inspector, over ${count} evenings of eight cases${tag}`, function () {
    this.timeout(300_000);
    let evenings;
    before(() => (evenings = Array.from({ length: count }, (_, index) => play(index + 1))));

    it("says only what is true as he says it", () => {
      const lies = evenings.flatMap(({ heard, results, world, seed }) =>
        heard.filter((one) => !isTrue(one, results, world)).map(({ remark }) => ({ seed, ...remark })),
      );
      assert.deepEqual(lies, []);
    });

    it("never says a line twice in a night", () => {
      for (const { heard, party, seed } of evenings.filter((evening) => evening.party.night)) {
        const said = heard.map(({ remark }) => `${remark.topic} ${remark.variant}`);
        assert.deepEqual(said, [...new Set(said)], `evening ${seed}`);
        assert.equal(party.night.played.length, 7);
      }
    });

    it("leaves 15 seconds from each line to the next", () => {
      for (const { heard } of evenings)
        heard.slice(1).forEach(({ remark }, index) => assert.ok(remark.at - heard[index].remark.at >= REMARK_GAP_MS));
    });

    it("still has something to say of how the last case comes out", () => {
      const silent = evenings.filter(
        ({ heard, party }) =>
          !heard.some((one) => one.party.matchNumber === party.matchNumber && OUTCOMES.test(one.remark.topic)),
      );
      assert.deepEqual(
        silent.map(({ seed }) => seed),
        [],
      );
    });

    it("remarks on the unmasking or the result of at least 19 cases in 20", () => {
      const cases = evenings.flatMap(({ heard, results }) =>
        results
          .filter(({ winner }) => winner !== "void")
          .map(({ matchNumber }) =>
            heard.some(({ party, remark }) => party.matchNumber === matchNumber && OUTCOMES.test(remark.topic)),
          ),
      );
      assert.ok(
        cases.filter(Boolean).length >= cases.length * 0.95,
        `${cases.filter(Boolean).length} of ${cases.length}`,
      );
    });

    if (tag)
      it("comes to every topic that a steady table can give him", () => {
        const heard = new Set(evenings.flatMap((evening) => evening.heard.map(({ remark }) => remark.topic)));
        const others = ["first-in", "first-case", "bot-arrival", "too-few", "latecomer", "nobody-accused", "odd-wins"];
        assert.deepEqual(
          TOPICS.filter((topic) => !heard.has(topic) && !others.includes(topic)),
          [],
        );
      });
  });
}

describe("what the Inspector knows", function () {
  this.timeout(120_000);

  it("is public: other roles, words, powers and ballots change nothing of what he will say", () => {
    const chance = seededChance(1);
    let compared = 0;
    for (const seed of [2, 3, 4, 5])
      play(seed, (before, changed, party, { now }) => {
        if (!changed.match || changed.match.stage.phase === "result") return;
        const swapped = otherwise(changed, "", OTHER_WORDS, chance);
        // The Judge and the Mime are announced.
        if (["judge", "mime"].includes(changed.match.twist))
          swapped.match.players.forEach((player, index) => (player.power = changed.match.players[index].power));
        assert.deepEqual(withRemarks(before, swapped, now).inspector, party.inspector);
        compared += party.inspector.planned.length;
      });
    assert.ok(compared > 500, `${compared} remarks`);
  });
});
