import assert from "node:assert/strict";
import { mock } from "node:test";
import { vocabulary } from "../../server/packs/thesaurus.ts";
import { botStep } from "../../server/party/bot-step.ts";
import { addOwnPack } from "../../server/party/own-packs.ts";
import { prepareWords } from "../../server/party/words.ts";
import { Evening } from "../support/evening.ts";
import { cluedPack, packOf } from "../support/packs.ts";

/** One person, and a pack of their own with no clues. */
function withPack(rows, settings = {}) {
  const evening = new Evening(1, { packs: [cluedPack("clued", 2)] }).host("configure", settings);
  evening.keep(addOwnPack(evening.party, { name: "Ours", alone: true, entries: packOf("", rows).entries }));
  return evening;
}
const ownPack = (evening) => evening.view.packs.find(({ own }) => own);

/** The table's word, and what the bots that held it said. */
function played(evening) {
  evening.host("mend").host("addBot").host("addBot").host("start");
  for (const id of evening.view.order) evening.keep(botStep(evening.party, id, evening.world));
  while (evening.view.phase === "clues") evening.keep(botStep(evening.party, evening.view.speakerId, evening.world));
  const { players, clues, entry } = evening.party.match;
  const isTables = ({ seatId }) => players.find(({ id }) => id === seatId).side === "table";
  return { word: entry.word.text, said: clues.filter(isTables).map(({ text }) => text) };
}

describe("a party's own pack with no clues", () => {
  const [KNOWN, UNKNOWN] = [
    ["violin", "trumpets"],
    ["Zorblax", "Quuxley"],
  ];

  it("is playable with bots in English, for the pairs whose words they know", () => {
    const evening = withPack([KNOWN, UNKNOWN, ["ice cream", "hot dog"]]);
    const { playable, unplayed } = ownPack(evening.host("mend"));
    assert.deepEqual([playable, unplayed], [true, 2]);
  });

  it("gives way to all packs, on the tap that seats bots, only if they know none of it", () => {
    const ticksAfter = (rows) => withPack(rows).host("mend").host("start").view.settings.packs.length;
    assert.deepEqual([ticksAfter([UNKNOWN, KNOWN]), ticksAfter([UNKNOWN])], [1, 0]);
  });

  it("leaves the table of English unread until a bot is seated", async () => {
    const reads = mock.method(vocabulary, "shared");
    try {
      const evening = withPack([KNOWN]);
      await prepareWords(evening.party, evening.world.deck);
      assert.deepEqual([evening.view.rules.mends, reads.mock.callCount()], [["add-bots", "all-packs-if-needed"], 0]);
      evening.host("mend");
      assert.ok(reads.mock.callCount() > 0);
    } finally {
      reads.mock.restore();
    }
  });

  it("is not if they know none, or in another language, and the mend says so", () => {
    for (const evening of [withPack([UNKNOWN]), withPack([KNOWN], { language: "fr" })]) {
      assert.equal(ownPack(evening.host("addBot").host("addBot")).playable, false);
      assert.equal(evening.view.cannotStart, "no-words-for-bots");
    }
  });

  for (const [kind, rows] of Object.entries({ pairs: [KNOWN], "single words": KNOWN.map((word) => [word]) }))
    for (const game of ["impostor", "one-word-unites"])
      it(`gets clues to the point and all different, as ${kind} in ${game}`, () => {
        const { word, said } = played(withPack(rows, { game }));
        const musical =
          /music|instrument|tenor|bell|blow|loud|orchestra|piano|brass|horn|string|bow|cello|viola|flute|bass|drum|guitar|tune|tone|sound|jazz|band|solo|symphony|organ|chord|trombone|clarinet|sax|harp|percussion|concert|fiddle|melod|choir|chorus|compos|classical|quartet/;
        assert.equal(new Set(said).size, said.length);
        assert.ok(said.filter((clue) => musical.test(clue)).length >= 3, `${word}: ${said.join()}`);
      });
});
