import iconv from "iconv-lite";
import { z } from "zod";
import { COLUMNS, LONGEST_SEPARATOR, SEPARATOR_NAMES, type PackChoices } from "../../common/protocol/pack-choices.ts";
import type { PackProblem } from "../../common/protocol/pack-problems.ts";

const SHORT_NAMES = /^(?=(?:meaning|clues|also)$)/;
const use = z.enum([...COLUMNS, "ignore"]);

const choicesSchema = z
  .object({
    columns: z
      .string()
      .transform((names) => names.split(",").map((name) => name.trim().toLowerCase().replace(SHORT_NAMES, "word_")))
      .pipe(z.array(use)),
    heading: z.union([z.boolean(), z.stringbool()]),
    separator: z.union([z.enum(SEPARATOR_NAMES), z.string().max(LONGEST_SEPARATOR).regex(/^.+$/)]),
    sheet: z.coerce.number().int().min(1),
    // The decoder also knows ways to write bytes as text, which are no encodings of a list.
    encoding: z.string().refine((name) => iconv.encodingExists(name) && !/hex|base|internal|proto|constr/i.test(name)),
  })
  .partial();

/** The choices among a request's parameters or a command's flags, or the first that cannot be followed. */
export function choicesIn(given: unknown): PackChoices | PackProblem {
  const { data, error } = choicesSchema.safeParse(given);
  return data ?? { kind: "bad-choice", choice: choicesSchema.keyof().safeParse(error.issues[0]?.path[0]).data };
}
