import assert from "node:assert/strict";
import { builtInEntries } from "../../bench/simulation/packs.ts";
import { nextMove } from "../../server/bots/bot.ts";
import { hasClues, knowledgeOf } from "../../server/bots/knowledge.ts";
import { viewFor } from "../../server/party/view.ts";
import { pick } from "../../server/rules/chance.ts";
import { playerIn, wordOf } from "../../server/rules/match.ts";
import { seededChance } from "../support/chance.ts";
import { Evening } from "../support/evening.ts";

/** A word as it comes back from a save, which every step of an evening goes through. */
const saved = ({ text, also }) => ({ text, also });

/** The same match to this seat, with other words, other roles and other open ballots wherever it cannot see. */
function reimagined(match, seatId, deck, chance) {
  const own = playerIn(match, seatId);
  const ownWord = wordOf(match, own);
  // A seat that holds a word in a game of twins cannot even know its own side.
  const isOpen = (player) => !player.shown && (player === own ? ownWord && match.entry.twin : true);
  const roles = match.players.filter(isOpen).map(({ role }) => role);
  const takeRole = (player) => {
    const possible = roles.filter((role) => player !== own || role !== "amnesiac");
    return roles.splice(roles.indexOf(pick(possible, chance)), 1)[0];
  };
  const ownRole = isOpen(own) ? takeRole(own) : own.role;
  const players = match.players.map((player) => ({
    ...player,
    role: player === own ? ownRole : isOpen(player) ? takeRole(player) : player.role,
  }));

  const other = pick(deck, chance);
  const entry = { word: other.word, twin: match.entry.twin && other.twin, category: other.category };
  if (ownWord) entry[ownRole === "civilian" ? "word" : "twin"] = ownWord;

  const { stage } = match;
  const recast = ({ voterId }) => ({
    voterId,
    suspectId: pick(
      stage.candidates.filter((id) => id !== voterId),
      chance,
    ),
  });
  return {
    ...match,
    players,
    entry,
    stage: stage.phase === "vote" ? { ...stage, ballots: stage.ballots.map(recast) } : stage,
  };
}

describe("what a bot cannot know never changes its move", () => {
  for (const game of ["impostor", "one-word-unites", "infiltrators"]) {
    it(`in ${game}`, async () => {
      const pairs = (await builtInEntries("en")).filter(hasClues);
      const knowledge = knowledgeOf(pairs, "en");
      const deck = pairs.map(({ word, twin, category }) => ({ word: saved(word), twin: saved(twin), category }));
      const evening = new Evening(6, { packs: [{ id: "clues", name: "Clues", language: null, entries: deck }] });
      const chance = seededChance(3);
      const compared = new Set();

      const move = (name) => {
        const [seatId, seed] = [evening.ids[name], chance(1e9)];
        const moveIn = (match) => {
          const view = viewFor({ ...evening.party, match }, [seatId], {
            ...evening.world,
            unsaved: false,
            hasTv: true,
          });
          return nextMove(view, seatId, knowledge, seededChance(seed));
        };
        const real = moveIn(evening.party.match);
        if (!real) return;
        assert.deepEqual(moveIn(reimagined(evening.party.match, seatId, deck, chance)), real);
        compared.add(real.name);
        evening.does(name, real.name, real.fields);
      };

      evening.host("configure", { game, clues: "typed", amnesiac: true });
      for (let match = 0; match < 8; match += 1) {
        evening.host("start");
        while (evening.watchesReveal().view.phase !== "result") Object.keys(evening.ids).forEach(move);
      }
      assert.deepEqual(compared, new Set(["ready", "clue", "vote", "guess"]));
    });
  }
});
