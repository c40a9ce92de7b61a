import type { Card } from "./table.ts";

// Every number that sets how well bots play. `npm run simulate` shows what a change does.

/** Which words of a deal a clue suits. `neither` is another pair's clue; `unknown` is in no pack, or an echo. */
export type Fit = "word" | "both" | "twin" | "neither" | "unknown";

/**
 * How often a bot expects each kind of clue from the holder of each card. People give good clues that no pack lists,
 * so the last two columns hardly differ from card to card: such a clue neither clears a seat nor condemns it.
 */
export const EXPECTED: Record<Card, Record<Fit, number>> = {
  word: { word: 0.35, both: 0.3, twin: 0.05, neither: 0.1, unknown: 0.2 },
  twin: { word: 0.05, both: 0.3, twin: 0.35, neither: 0.1, unknown: 0.2 },
  blank: { word: 0.18, both: 0.3, twin: 0.2, neither: 0.12, unknown: 0.2 },
};

/** A bot goes vague once it is this likely that its own word is the odd one. */
export const DOUBT = 0.5;

/** Odds on a ballot go as suspicion to this power: strong evidence unites the bots, and weak evidence scatters them. */
export const CONVICTION = 3;

/**
 * A bot that must work out the word draws among this many best fits, favouring the better. It is a handicap: a bot
 * knows every clue list by heart, and one that took the best fit would nearly always name the word.
 */
export const SHORTLIST = 5;
