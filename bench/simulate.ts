import { Command, InvalidArgumentError, Option } from "commander";
import type { Settings } from "../common/protocol/settings.ts";
import type { PartyView } from "../common/protocol/view.ts";
import { WORD_GAMES, LANGUAGES, type GameId, type Language } from "../common/protocol/vocabulary.ts";
import { nextMove } from "../server/bots/bot.ts";
import { hasClues, knowledgeOf } from "../server/packs/knowledge.ts";
import { pick, type Chance } from "../server/rules/chance.ts";
import type { Match } from "../server/rules/match.ts";
import { seededChance } from "../test/support/chance.ts";
import { oddCaught, rightGuesses, votedOut, wins } from "./simulation/figures.ts";
import { nightRows } from "./simulation/nights.ts";
import { builtInEntries } from "./simulation/packs.ts";
import { configured, partyOf, playMatch, worldOf, type Player, type Table } from "./simulation/play.ts";
import { markdownTable, TARGETS, type Row } from "./simulation/report.ts";
import { twistTable } from "./simulation/twists.ts";

const SEATS = 6;
const GAMES: Record<string, Partial<Settings>> = {
  Impostor: { game: "impostor" },
  "One Word Unites": { game: "one-word-unites" },
  Infiltrators: { game: "infiltrators" },
  "With the Amnesiac": { game: "infiltrators", amnesiac: true },
  "Lone Infiltrator": { game: "infiltrators", infiltrators: 1 },
};

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

const {
  language,
  matches,
  seed,
  misfiled,
  nights,
  only,
  game: onlyGame,
} = new Command("npm run simulate --")
  .description(
    "Plays seeded matches between computer players, and measures how well they play, how fair a night is, and what each twist changes.",
  )
  .addOption(new Option("--language <code>", "the packs to play with").choices(LANGUAGES).default("en"))
  .addOption(new Option("--game <id>", "play only this game").choices(WORD_GAMES))
  .option("--matches <count>", "matches for each game", wholeNumber, 2000)
  .option("--nights <count>", "nights of eight cases", wholeNumber, 2000)
  .addOption(new Option("--only <part>", "measure only this").choices(["bots", "nights", "twists"]))
  .option("--seed <number>", "the same seed gives the same figures", wholeNumber, 1)
  .option("--misfiled", "the stranger's clues are listed, but only for other pairs")
  .parse()
  .opts<{
    language: Language;
    matches: number;
    nights: number;
    only?: string;
    seed: number;
    misfiled?: true;
    game?: GameId;
  }>();

const entries = await builtInEntries(language);
const deck = entries.filter(hasClues);
const knowledge = knowledgeOf(entries, language);
const lobby = partyOf(SEATS);

const everyClue = knowledge.deals.flatMap(({ word }) => word.clues);

const botWith =
  (chance: Chance): Player =>
  (view, seatId) =>
    nextMove(view, seatId, knowledge, chance);

/** Stands for a good clue that the packs do not list for this word. */
function strangeClue(view: PartyView, seatId: string, chance: Chance): string {
  if (!misfiled) return `unlisted${view.round}`;
  const ownDeals = knowledge.dealsByWord.get(view.seats[seatId]?.secret?.word ?? "") ?? [];
  const { text, key } = pick(everyClue, chance);
  const isListed = ownDeals.some(({ word, twin }) => word.signs.has(key) || twin.signs.has(key));
  return isListed ? strangeClue(view, seatId, chance) : text;
}

function measure(game: string, settings: Partial<Settings>): Row[] {
  const chance = seededChance(seed);
  const bot = botWith(chance);
  const play = (player: Player): Match =>
    playMatch(lobby, { ...settings, language }, pick(deck, chance), player, chance);

  const amongBots = Array.from({ length: matches }, () => play(bot));
  // The stranger votes and guesses as a bot does, but its clues are in no pack.
  const withStranger = Array.from({ length: matches }, () => {
    const strangerId = pick(lobby.seats, chance).id;
    const match = play((view, seatId, truth) =>
      seatId === strangerId && view.phase === "clues"
        ? { name: "clue", fields: { text: strangeClue(view, seatId, chance) } }
        : bot(view, seatId, truth),
    );
    return { match, seatId: strangerId };
  });

  return [
    { game, figure: "odd player caught", rate: oddCaught(amongBots), target: TARGETS.caught },
    { game, figure: "table wins", rate: wins(amongBots, "table"), target: TARGETS.wins },
    { game, figure: "impostors win", rate: wins(amongBots, "impostors"), target: TARGETS.wins },
    { game, figure: "guess is right", rate: rightGuesses(amongBots) },
    { game, figure: "innocent stranger out", rate: votedOut(withStranger, "innocent"), target: TARGETS.innocent },
    { game, figure: "odd stranger out", rate: votedOut(withStranger, "odd"), target: TARGETS.odd },
  ].filter(({ rate }) => rate.trials > 0);
}

const chosen = Object.entries(GAMES).filter(([, { game }]) => !onlyGame || game === onlyGame);
console.log(`${SEATS} seats, ${matches} matches a game, seed ${seed}, ${deck.length} pairs with clues (${language})\n`);
function tableOf(): Table {
  const chance = seededChance(seed);
  return {
    lobby: configured(lobby, { language }, worldOf(deck, chance)),
    world: worldOf(deck, chance),
    bot: botWith(chance),
  };
}

const PARTS = {
  bots: () => markdownTable(chosen.flatMap(([game, settings]) => measure(game, settings))),
  nights: () => markdownTable(nightRows(tableOf(), nights, onlyGame)),
  twists: () => twistTable(tableOf(), matches, onlyGame),
};
for (const [part, report] of Object.entries(PARTS)) if (!only || part === only) console.log(`${report()}\n`);
