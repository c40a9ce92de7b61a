import { z } from "zod";
import { ANSWER_KINDS, LANGUAGES, type Language } from "../../common/protocol/vocabulary.ts";

const spellingsSchema = z.object({
  text: z.string(),
  /** Other spellings and names that count as this word. */
  also: z.array(z.string()),
});
export type Spellings = z.infer<typeof spellingsSchema>;

export const wordSchema = spellingsSchema.extend({
  /** Clues that fit it, for computer players. */
  clues: z.array(z.string()).optional(),
  meaning: z.string().optional(),
  /** The name of its Fluent emoji. */
  picture: z.string().optional(),
  /** For computer players: the lines of its picture, on a square of 100. Numbers are parted by " ", and lines by "|". */
  outline: z.string().optional(),
  translations: z.partialRecord(z.enum(LANGUAGES), spellingsSchema).optional(),
  /** Set where the text is a question. `range` holds the answers that most people would give. */
  asks: z.object({ kind: z.enum(ANSWER_KINDS), range: z.tuple([z.number(), z.number()]).optional() }).optional(),
});
export type Word = z.infer<typeof wordSchema>;

export const entrySchema = z.object({
  word: wordSchema,
  /** Null for a single word. */
  twin: wordSchema.nullable(),
  category: z.string(),
  /** Set on a pair of pictures that take only a few lines to draw. */
  drawable: z.literal(true).optional(),
  categoryTranslations: z.partialRecord(z.enum(LANGUAGES), z.string()).optional(),
});
export type Entry = z.infer<typeof entrySchema>;

/** The word as someone who reads this language is given it. Most words are the same for everyone. */
export function wordIn(word: Word, language: Language): Spellings {
  return word.translations?.[language] ?? word;
}

export function categoryIn({ category, categoryTranslations }: Entry, language: Language): string {
  return categoryTranslations?.[language] ?? category;
}
