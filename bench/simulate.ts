import { Command, InvalidArgumentError, Option } from "commander";
import { keysOf } from "../common/protocol/records.ts";
import type { Settings } from "../common/protocol/settings.ts";
import {
  BOT_SKILLS,
  type BotSkill,
  WORD_GAMES,
  LANGUAGES,
  type GameId,
  type Language,
} from "../common/protocol/vocabulary.ts";
import { nextMove } from "../server/bots/bot.ts";
import { hasClues, knowledgeOf } from "../server/packs/knowledge.ts";
import { pick, type Chance } from "../server/rules/chance.ts";
import type { Match } from "../server/rules/match.ts";
import { seededChance } from "../test/support/chance.ts";
import { oddCaught, rightGuesses, wins } from "./simulation/figures.ts";
import { followingRows, NAMES } from "./simulation/following.ts";
import { nightRows } from "./simulation/nights.ts";
import { builtInEntries } from "./simulation/packs.ts";
import { CLUE_SETS, type ClueSet } from "./simulation/people.ts";
import { configured, partyOf, playMatch, worldOf, type Player, type Table } from "./simulation/play.ts";
import { markdownTable, TARGETS, type Row } from "./simulation/report.ts";
import { speedTable } from "./simulation/speed.ts";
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
  skill: botSkill,
  clues,
  nights,
  only,
  game: onlyGame,
} = new Command("npm run simulate --")
  .description(
    "Plays seeded matches between computer players, and measures how well they play, how fair a night is, and what each twist changes.",
  )
  .addOption(new Option("--language <code>", "the packs to play with").choices(LANGUAGES).default("en"))
  .addOption(new Option("--game <id>", "play only this game").choices(WORD_GAMES))
  .option("--matches <count>", "matches for each game", wholeNumber, 500)
  .option("--nights <count>", "nights of eight cases", wholeNumber, 500)
  .addOption(new Option("--only <part>", "measure only this").choices(["bots", "people", "nights", "twists", "speed"]))
  .option("--seed <number>", "the same seed gives the same figures", wholeNumber, 1)
  .addOption(new Option("--skill <level>", "how well the bots play").choices(BOT_SKILLS).default("sharp"))
  .addOption(new Option("--clues <set>", "what the stand-ins for people say").choices(CLUE_SETS).default("tune"))
  .parse()
  .opts<{
    language: Language;
    matches: number;
    nights: number;
    only?: string;
    seed: number;
    skill: BotSkill;
    clues: ClueSet;
    game?: GameId;
  }>();

const entries = await builtInEntries(language);
const deck = entries.filter(hasClues);
const knowledge = knowledgeOf(entries, language);
const lobby = partyOf(SEATS);

const botWith =
  (chance: Chance): Player =>
  (view, seatId) =>
    nextMove(view, seatId, knowledge, chance);

function measure(game: string, settings: Partial<Settings>): Row[] {
  const chance = seededChance(seed);
  const bot = botWith(chance);
  const play = (player: Player): Match =>
    playMatch(lobby, { ...settings, language, botSkill }, pick(deck, chance), player, chance);

  const amongBots = Array.from({ length: matches }, () => play(bot));
  return [
    { game, figure: "odd player caught", rate: oddCaught(amongBots), target: TARGETS.caught },
    { game, figure: "table wins", rate: wins(amongBots, "table"), target: TARGETS.wins },
    { game, figure: "impostors win", rate: wins(amongBots, "impostors"), target: TARGETS.wins },
    { game, figure: "guess is right", rate: rightGuesses(amongBots) },
  ].filter(({ rate }) => rate.trials > 0);
}

const chosen = Object.entries(GAMES).filter(([, { game }]) => !onlyGame || game === onlyGame);
console.log(`${SEATS} seats, ${matches} matches a game, seed ${seed}, ${deck.length} pairs with clues (${language})\n`);
function tableOf(): Table {
  const chance = seededChance(seed);
  return {
    lobby: configured(lobby, { language, botSkill }, worldOf(deck, chance)),
    world: worldOf(deck, chance),
    bot: botWith(chance),
  };
}

const PARTS = {
  bots: () => markdownTable(chosen.flatMap(([game, settings]) => measure(game, settings))),
  people: () =>
    language === "en"
      ? markdownTable(
          keysOf(NAMES)
            .filter((game) => !onlyGame || game === onlyGame)
            .flatMap((game) => followingRows(game, entries, clues, matches, { botSkill }, seededChance(seed))),
        )
      : "The stand-ins for people speak only English.",
  nights: () => markdownTable(nightRows(tableOf(), nights, onlyGame)),
  twists: () => twistTable(tableOf(), matches, onlyGame),
  speed: () => speedTable(entries, language, seededChance(seed)),
};
for (const [part, report] of Object.entries(PARTS)) if (!only || part === only) console.log(`${report()}\n`);
