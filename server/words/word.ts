import { z } from "zod";

export const wordSchema = z.object({
  text: z.string(),
  /** Other spellings and names that count as this word. */
  also: z.array(z.string()),
  /** Clues that fit it, for computer players. */
  clues: z.array(z.string()).optional(),
});
export type Word = z.infer<typeof wordSchema>;

export const entrySchema = z.object({
  word: wordSchema,
  /** Null for a single word, which serves only a game that needs no twin. */
  twin: wordSchema.nullable(),
  category: z.string(),
});
export type Entry = z.infer<typeof entrySchema>;
