import { z } from "zod";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { entrySchema, type Entry } from "../words/word.ts";

export const packSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Null for a pack that serves a party in any language. */
  language: z.enum(LANGUAGES).nullable(),
  entries: z.array(entrySchema),
});
export type Pack = z.infer<typeof packSchema>;

let compiled: z.ZodType<Entry[], Entry[]> | undefined;

/** Throws unless this is a JSON list of entries. */
export function checkedEntries(json: string): Entry[] {
  const entries: unknown = JSON.parse(json);
  compiled ??= z.compile(packSchema.shape.entries);
  if (!z.validate(compiled, entries)) throw new TypeError("These are not entries.");
  return entries;
}
