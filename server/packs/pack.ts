import { z } from "zod";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { entrySchema } from "../words/word.ts";

export const packSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Null for a pack that serves a party in any language. */
  language: z.enum(LANGUAGES).nullable(),
  entries: z.array(entrySchema),
});
export type Pack = z.infer<typeof packSchema>;
