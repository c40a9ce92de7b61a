import type { CardKind } from "../../common/protocol/vocabulary.ts";

// Every number that sets how well bots play. `npm run simulate` shows what a change does.

/** Which words of a deal a clue suits. `neither` is an opening clue from another pair; `unknown` is all the rest. */
export type Fit = "word" | "both" | "twin" | "neither" | "unknown";

/**
 * How often a bot expects each kind of clue from the holder of each card. People give good clues that no pack lists,
 * so the last column is the same for every card: such a clue neither clears a seat nor condemns it.
 */
export const EXPECTED: Record<CardKind, Record<Fit, number>> = {
  word: { word: 0.35, both: 0.3, twin: 0.05, neither: 0.1, unknown: 0.2 },
  twin: { word: 0.05, both: 0.3, twin: 0.35, neither: 0.1, unknown: 0.2 },
  blank: { word: 0.18, both: 0.3, twin: 0.17, neither: 0.15, unknown: 0.2 },
};

/** After the first round, a bot expects this share of the odd side's clues to sound like the table's. */
export const BLENDING_IN = 0.8;

/** In a vote, a clue keeps this share of its weight for each round since it was said. */
export const RECALL = 0.2;

/** A bot describes the twin of its word once it is this likely that its own is the odd one. */
export const CONVINCED = 0.7;

/** Odds of a vague clue, as a multiple of the odds that the bot is wrong about which word the table holds. */
export const CAUTION = 1.5;

/** Odds on a ballot go as suspicion to this power: strong evidence unites the bots, and weak evidence scatters them. */
export const CONVICTION = 4;

/**
 * A bot that must work out the word draws among this many best fits, favouring the better. It is a handicap: a bot
 * knows every clue list by heart, and one that took the best fit would nearly always name the word.
 */
export const SHORTLIST = 5;

/** A bot with no word votes "It's all of us" when no word suits this share of the clues that it knows. */
export const AGREEING = 0.9;
