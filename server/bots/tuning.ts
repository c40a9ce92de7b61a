import type { BotSkill } from "../../common/protocol/vocabulary.ts";

// The numbers that set how well bots play, apart from `weights.ts`. `npm run simulate` shows what a change does.

export interface Skill {
  /**
   * Odds on a ballot go as suspicion to this power: strong evidence unites the bots, and weak evidence scatters them.
   * It falls with each round, as the odd side learns to blend in.
   */
  conviction: number;
  /** Above 1 it shuns the telling clues, and below 1 it favours them. It also looks for one that suits other words. */
  secrecy: number;
  /**
   * Odds on a guess or a bluff go as the evidence to this power, which grows with each telling clue. It is a handicap:
   * a bot knows every list by heart, and would name the word from clues that leave a person guessing.
   */
  insight: number;
  /** In a vote, a clue keeps this share of its weight for each round since it was said. */
  recall: number;
}

export const SKILLS: Record<BotSkill, Skill> = {
  sharp: { conviction: 16, secrecy: 2, insight: 0.045, recall: 0.15 },
  easy: { conviction: 0.3, secrecy: 0.5, insight: 0.005, recall: 0.05 },
};

/** The fit at which a clue is said to suit a word, and the most that a bot makes of any one clue. */
export const FITS = 1;
export const BEST_FIT = 9;

/** How likely the holder of each card is to say something that suits nothing, where a clue of fit 0 counts 1. */
export const STRAY = { word: 0.15, twin: 0.28 };
/** A clue that is no likelier than this from either word is taken for nonsense. */
export const NONSENSE = 0.16;
/** What nonsense adds to the twin's `STRAY` while several are hidden. The table then has votes to spare for it. */
export const NONSENSE_AMONG_MANY = 1.2;
/** How much likelier a clue that both words list is from the twin's holder, who may be playing safe. */
export const HEDGING = 0.35;
/** The same, for something that is no word at all. */
export const BABBLE = { word: 0.02, twin: 0.5, blank: 0.8 };
/** And for a repeat of an earlier clue, which anyone can give. */
export const ECHO = { word: 10, twin: 12 };
/** The fit that a bot grants a real word that it cannot read, and the least that it grants any where it has no table. */
export const UNREAD_FIT = 1;

/** What a bot expects of a player with no word, as multiples of the odds that one with the word would say the same. */
export const BLUFF = {
  /** A listed clue: this much for each clue to go on, up to a limit. */
  eachClue: 0.1,
  caughtOn: 0.3,
  /** The share of that for a clue that fits but is not listed. */
  original: 0.1,
  /** A clue that fits badly, and more for each earlier clue that leads to it by way of some other word. */
  missed: 0.07,
  misled: 0.035,
  /** Even the worst fit may be a good clue that a bot does not understand. */
  doubt: 0.05,
  echo: 2,
};

/** The share of the odd side's clues that a bot expects to sound like the table's, in the first round and after it. */
export const BLENDING_IN = { first: 0.02, later: 0.8 };

/** So many clues at the head of a word's list are telling: they lead straight back to it. */
export const TELLING = 4;

/** A bot describes the twin of its word once it is this likely that its own is the odd one, and has heard enough to
 * think of the twin as a person would. */
export const CONVINCED = { odds: 0.7, clues: 4 };

/** Odds of a clue that suits both words, as a multiple of the odds that the bot is wrong about which the table holds. */
export const CAUTION = 0.7;

/** A guess is drawn from this many words at most, each of which suits this share of the clues that the best does. */
export const SHORTLIST = 6;
export const NEAR_MISS = 0.4;

/** A bot with no word votes "It's all of us" when no word suits this share of the clues that it knows. */
export const AGREEING = 0.7;
