import assert from "node:assert/strict";
import { builtInEntries } from "../../bench/simulation/packs.ts";
import { MEDIUMS } from "../../common/protocol/vocabulary.ts";
import { nextMove } from "../../server/bots/bot.ts";
import { hasClues } from "../../server/packs/knowledge.ts";
import { botStep } from "../../server/party/bot-step.ts";
import { pick } from "../../server/rules/chance.ts";
import { GAMES } from "../../server/rules/games/index.ts";
import { seededChance } from "../support/chance.ts";
import { Evening } from "../support/evening.ts";
import { otherwise } from "../support/otherwise.ts";
import { WORDLESS_PACKS } from "../support/packs.ts";

const MOVES = { words: ["clue", "guess"], lines: ["draw", "clue", "guess"], answers: ["answer"] };

describe("what a bot cannot know never reaches it, and never changes its move", () => {
  for (const game of Object.keys(GAMES)) {
    it(`in ${game} @long`, async () => {
      const entries = (await builtInEntries("en")).filter(hasClues).slice(0, 200);
      const evening = new Evening(0, {
        packs: [{ id: "clues", name: "Clues", language: null, entries }, ...WORDLESS_PACKS],
      });
      const chance = seededChance(3);
      const compared = new Set();

      /** The step that a room takes for a bot, with all that the bot was given and what it chose. */
      function watched(party, seatId, seed) {
        const seen = {};
        const decide = (view, id, knowledge, luck) => {
          Object.assign(seen, { view, knowledge, move: nextMove(view, id, knowledge, luck) });
          return seen.move;
        };
        return Object.assign(seen, {
          party: botStep(party, seatId, { ...evening.world, chance: seededChance(seed) }, decide),
        });
      }

      function move(seatId) {
        if (!evening.view.seats[seatId].awaited) return;
        const seed = chance(1e9);
        const ownWord = evening.party.match.players.find(({ id }) => id === seatId).card.word?.text;
        const unrelated = entries.filter(({ word, twin }) => word.text !== ownWord && twin.text !== ownWord);
        const real = watched(evening.party, seatId, seed);
        const imagined = watched(otherwise(evening.party, seatId, pick(unrelated, chance), chance), seatId, seed);
        assert.deepEqual([imagined.view, imagined.move], [real.view, real.move]);
        assert.equal(imagined.knowledge, real.knowledge);
        assert.notEqual(real.party, evening.party, `${JSON.stringify(real.move)} was refused`);
        compared.add(real.move.name);
        evening.keep(real.party);
      }

      for (let bots = 0; bots < 6; bots += 1) evening.does("TV", "addBot");
      evening.does("TV", "configure", { game, amnesiac: true });
      for (let match = 0; match < 8; match += 1) {
        evening.does("TV", "start");
        while (evening.watchesReveal().view.phase !== "result") {
          if (["placards", "talk"].includes(evening.view.phase)) evening.waitsOut();
          else evening.view.seatOrder.forEach(move);
        }
      }
      assert.deepEqual(compared, new Set(["ready", "vote", ...MOVES[MEDIUMS[game]]]));
    });
  }
});
