import assert from "node:assert/strict";
import { builtInEntries } from "../../bench/simulation/packs.ts";
import { configured, partyOf, playNext, worldOf } from "../../bench/simulation/play.ts";
import { TWIST_IDS } from "../../common/protocol/vocabulary.ts";
import { nextMove, wantsToMove } from "../../server/bots/bot.ts";
import { hasClues, knowledgeOf } from "../../server/packs/knowledge.ts";
import { seededChance } from "../support/chance.ts";
import { dealt } from "../support/evening.ts";
import { BEACH, choices, fayIsOdd, habits, hearing, POOL, SHARED } from "./scene.ts";

describe("a bot", () => {
  it("points once in the talk, at the clue that does not fit, and never says that it is ready", () => {
    const evening = fayIsOdd("one-word-unites", [...BEACH, "swim", "chlorine"], { talkSeconds: 45 });
    const { match } = evening.party;
    evening.keep({ ...evening.party, match: { ...match, players: match.players.map((p) => ({ ...p, bot: true })) } });
    assert.ok(habits(evening, "Ann").Fay > 0.8);
    evening.does("Ann", "point", { seatId: evening.ids.Fay });
    assert.equal(wantsToMove(evening.viewOf("Ann"), evening.ids.Ann), false);
  });

  it("never votes for the one that it loves", () => {
    const evening = dealt("infiltrators", { roles: { infiltrator: "Fay" }, twists: ["lovers"] });
    hearing(evening.empowers("lover", "Ann", "Fay"), [...BEACH, "swim", "chlorine"]);
    assert.deepEqual([choices(evening, "Ann").has("Fay"), choices(evening, "Bob").has("Fay")], [false, true]);
  });

  it("sounds like the odd side when it is the Jester", () => {
    const says = (game) => choices(fayIsOdd(game, [], { twists: ["jester"] }).empowers("jester", "Ann"), "Ann");
    assert.deepEqual(says("impostor"), new Set(SHARED));
    assert.ok([...says("one-word-unites")].every((clue) => [...POOL, ...SHARED].includes(clue)));
    assert.ok(POOL.some((clue) => says("one-word-unites").has(clue)));
  });

  it("with no word, says that it is all of them only when the clues do not agree", () => {
    const callsIt = (clues) =>
      choices(fayIsOdd("impostor", [...clues, "hmm"], { twists: ["paranoia"] }), "Fay").has("");
    assert.deepEqual([callsIt([...BEACH, "swim"]), callsIt(["sand", "meow", "ice", "bark", "dive"])], [false, true]);
  });

  it("plays whole nights with every twist that suits typed clues, and the rules accept each move @long", async () => {
    const entries = (await builtInEntries("en")).slice(0, 200);
    const [chance, knowledge] = [seededChance(3), knowledgeOf(entries, "en")];
    const world = worldOf(entries.filter(hasClues), chance);
    const moves = new Set();
    function bot(view, seatId) {
      const move = nextMove(view, seatId, knowledge, chance);
      moves.add(move.name);
      return move;
    }
    const twists = new Set();
    for (const settings of [
      { game: "impostor" },
      { game: "infiltrators" },
      { game: "infiltrators", twists: ["avenger"] },
    ]) {
      let party = configured(partyOf(8), { cases: 12, twists: [...TWIST_IDS], ...settings }, world);
      for (let number = 1; number <= 12; number += 1) twists.add((party = playNext(party, bot, world)).match.twist);
    }
    assert.deepEqual(twists, new Set([undefined, "lovers", "avenger", "ghosts", "judge", "jester"]));
    assert.deepEqual(moves, new Set(["clue", "vote", "tip", "choose", "guess"]));
  });
});
