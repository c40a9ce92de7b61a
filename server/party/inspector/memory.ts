import { z } from "zod";
import { TOPICS } from "../../../common/protocol/remarks.ts";

const remarkSchema = z.object({
  topic: z.enum(TOPICS),
  variant: z.number(),
  name: z.string(),
  other: z.string(),
  count: z.number(),
  at: z.number(),
});

const plannedSchema = z.object({
  remark: remarkSchema,
  occasion: z.string(),
  /** When he would say it, if he had not just spoken. */
  due: z.number(),
});
export type Planned = z.infer<typeof plannedSchema>;

const countsSchema = z.partialRecord(z.enum(TOPICS), z.number());

/** What the Inspector has said, and will say unless something happens first. */
export const memorySchema = z.object({
  last: remarkSchema.nullable(),
  /** When the last line before this match began. A deal cuts it off, since "the next case" would then be untrue. */
  cutOffAt: z.number().optional(),
  planned: z.array(plannedSchema),
  /** The occasions of this match that he has remarked on, or let go. */
  covered: z.array(z.string()),
  /** How many lines of each topic he has ever said. */
  said: countsSchema,
  /** A shift is a night, or eight matches of free play, and no line comes twice in one. This is `said` as it began. */
  saidBeforeShift: countsSchema,
  matchesBeforeShift: z.number(),
  /** Free play's records from before a night are not "last time". */
  matchesBeforeFreePlay: z.number(),
  newcomerId: z.string(),
});
export type Memory = z.infer<typeof memorySchema>;

export const NO_MEMORY: Memory = {
  last: null,
  planned: [],
  covered: [],
  said: {},
  saidBeforeShift: {},
  matchesBeforeShift: 0,
  matchesBeforeFreePlay: 0,
  newcomerId: "",
};
