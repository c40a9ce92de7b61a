import { nextMove } from "../../server/bots/bot.ts";
import { knowledgeOf } from "../../server/packs/knowledge.ts";
import { seededChance } from "../support/chance.ts";
import { dealt } from "../support/evening.ts";

const TRIES = 100;
export const SHARED = ["swim", "towel", "summer"];
export const BEACH = ["sand", "waves", "shells", "tide"];
export const POOL = ["chlorine", "lanes", "tiles", "dive"];
const PETS = ["fur", "tail", "paws"];

export function pair(category, shared, [word, ...wordClues], [twin, ...twinClues]) {
  return {
    word: { text: word, also: [], clues: [...wordClues, ...shared] },
    twin: { text: twin, also: [], clues: [...twinClues, ...shared] },
    category,
  };
}

export const ENTRIES = [
  pair("Places", SHARED, ["beach", ...BEACH], ["pool", ...POOL]),
  pair("Animals", PETS, ["cat", "meow", "purr", "milk"], ["dog", "bark", "bone", "walk"]),
  pair("Nature", ["empty", "remote", "vast"], ["desert", "sand", "camel", "dry"], ["tundra", "ice", "cold", "north"]),
];

/** All that a bot in this seat might do now, by name for a ballot, with how often it does it. */
export function habits(evening, name, entries = ENTRIES) {
  const [view, knowledge, chance] = [evening.viewOf(name), knowledgeOf(entries, "en"), seededChance(1)];
  const counts = {};
  for (let attempt = 0; attempt < TRIES; attempt += 1) {
    const { fields } = nextMove(view, evening.ids[name], knowledge, chance);
    const choice = fields.text ?? evening.nameOf(fields.seatId);
    counts[choice] = (counts[choice] ?? 0) + 1;
  }
  return Object.fromEntries(Object.entries(counts).map(([choice, count]) => [choice, count / TRIES]));
}

export const choices = (...seat) => new Set(Object.keys(habits(...seat)));
export const hearing = (evening, clues) => clues.reduce((so, clue) => so.says(clue), evening.everyoneIsReady());
export const fayIsOdd = (game, clues, deal) => hearing(dealt(game, { roles: { impostor: "Fay" }, ...deal }), clues);
