import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { obstacleText, startControl } from "../../common/present/host-controls.ts";
import { loadLocale, useLocale } from "../../common/locales/text.ts";
import { GAME_IDS, LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { loadPacks } from "../../server/cli/pack-files.ts";
import { Catalogue } from "../../server/packs/catalogue.ts";
import { Deck } from "../../server/packs/deck.ts";
import { Evening } from "../support/evening.ts";
import { cluedPack, packOf } from "../support/packs.ts";

const OWN_PACKS = [
  packOf("one word", [["moon"]]),
  packOf("singles", [["delta"], ["fjord"], ["tundra"]]),
  packOf("pairs", [["quokka", "wombat"]]),
];

const parties = fc.record({
  people: fc.constantFrom(1, 1, 2, 2, 3, 4, 13, 23),
  bots: fc.constantFrom(0, 0, 1, 2, 14),
  hostSitsOut: fc.boolean(),
  guards: fc.record({ takeTurns: fc.boolean(), seatsClosed: fc.constantFrom(false, false, true) }),
  settings: fc.record({
    game: fc.constantFrom(...GAME_IDS),
    cases: fc.constantFrom(0, 3),
    mix: fc.oneof(fc.constant([]), fc.subarray([...GAME_IDS])),
    infiltrators: fc.constantFrom(0, 2),
    amnesiac: fc.boolean(),
    language: fc.constantFrom(...LANGUAGES),
    packs: fc.subarray([...OWN_PACKS.map(({ id }) => id), "pictures"], { maxLength: 2 }),
  }),
});

describe("a match that cannot start", () => {
  before(async () => useLocale(await loadLocale("en")));

  it("is one tap from starting, for any table, settings and packs, once anyone has joined @long", async function () {
    this.timeout(120_000);
    const catalogue = new Catalogue(await loadPacks(fileURLToPath(new URL("../../packs", import.meta.url))));
    const [deck, mends] = [new Deck(catalogue), new Set()];
    fc.assert(
      fc.property(parties, ({ people, bots, hostSitsOut, guards, settings }) => {
        const evening = new Evening(1).host("sitOut", { out: hostSitsOut }).host("guard", guards);
        evening.world.deck = deck;
        // Without a save at each step, which is most of the time.
        evening.keep = (party) => Object.assign(evening, { party });
        evening.party.ownPacks = OWN_PACKS;
        for (let bot = 0; bot < bots; bot += 1) evening.host("addBot");
        for (let pupil = 1; pupil < people; pupil += 1) evening.joins(`Pupil ${pupil}`, { wait: true });
        const { cannotStart, rules, hostMay } = evening.host("configure", settings).view;
        assert.deepEqual([rules.mends.length > 0, hostMay.includes("mend")], [cannotStart !== "", cannotStart !== ""]);
        if (cannotStart) evening.host("mend");
        const { game, cases, mix } = settings;
        assert.ok((cases > 0 && mix.length > 0 ? mix : [game]).includes(evening.host("start").view.game));
        for (const step of rules.mends) mends.add(step);
      }),
      { seed: 1, numRuns: 1000 },
    );
    assert.equal(mends.size, 6);
  });

  it("offers computer players to a host who sits out alone", () => {
    const evening = new Evening(1, { packs: [cluedPack("clued", 2)] }).host("sitOut", { out: true });
    assert.equal(evening.host("mend").host("start").view.lineup.length, 3);
  });

  it("asks for people, with no tap, where nobody has joined or no pack on the server has clues", () => {
    for (const { view } of [new Evening(0, { packs: [cluedPack("clued", 2)] }), new Evening(2)]) {
      assert.equal(startControl(view).name, "start");
      assert.match(obstacleText(view), /^It takes 3 players\. Get someone to scan the code/);
    }
  });
});
