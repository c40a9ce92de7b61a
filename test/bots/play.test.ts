import { builtInEntries } from "../../bench/simulation/packs.ts";
import { withoutClues } from "../../bench/simulation/people.ts";
import { partyOf, playMatch } from "../../bench/simulation/play.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { nextMove } from "../../server/bots/bot.ts";
import { hasClues, knowledgeOf } from "../../server/packs/knowledge.ts";
import { pick } from "../../server/rules/chance.ts";
import { seededChance } from "../support/chance.ts";

const GAMES = [
  { game: "impostor", mostSeats: 12 },
  { game: "one-word-unites", mostSeats: 12 },
  { game: "infiltrators", mostSeats: 20 },
];

const SOME_SIZES = [3, 6, 12, 20];
const SMALL_SIZES = [3, 6];

/** `playMatch` throws if a move is refused or missing. */
function play({ game, mostSeats }, sizes, deck, knowledge) {
  const chance = seededChance(7);
  const bot = (view, seatId) => nextMove(view, seatId, knowledge, chance);
  const either = () => chance(2) === 1;
  for (const seats of sizes.filter((size) => size <= mostSeats)) {
    const houseRules = { laps: 1 + chance(2), secondImpostor: either(), categoryHint: either() };
    const settings = {
      game,
      language: knowledge.language,
      infiltrators: 1 + chance(6),
      amnesiac: either(),
      ...houseRules,
    };
    playMatch(partyOf(seats), settings, pick(deck, chance), bot, chance);
  }
}

describe("the rules accept every move of a table of bots", () => {
  for (const language of LANGUAGES) {
    it(`in each game at 3 to 20 seats, in ${language} @long`, async () => {
      const entries = await builtInEntries(language);
      const knowledge = knowledgeOf(entries, language);
      for (const game of GAMES) play(game, SOME_SIZES, entries.filter(hasClues), knowledge);
    });
  }

  it("on words that have no clues", async () => {
    const entries = (await builtInEntries("en")).slice(0, 100).map(withoutClues);
    const knowledge = knowledgeOf(entries, "en");
    for (const game of GAMES) play(game, SMALL_SIZES, entries, knowledge);
  });

  it("when they know no pack at all @long", async () => {
    const deck = await builtInEntries("en");
    for (const game of GAMES) play(game, SOME_SIZES, deck, knowledgeOf([], "en"));
  });
});
