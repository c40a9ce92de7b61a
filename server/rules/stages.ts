import { z } from "zod";
import { reasonSchema } from "../../common/protocol/actions.ts";
import { ENDINGS, POWER_IDS, type Ending } from "../../common/protocol/vocabulary.ts";

export const ballotSchema = z.object({ voterId: z.string(), suspectId: z.string() });
export type Ballot = z.infer<typeof ballotSchema>;

const turn = { seatId: z.string(), round: z.number(), lap: z.number() };
const typedClueSchema = z.object({ ...turn, kind: z.literal("text"), text: z.string() });
export const clueSchema = z.discriminatedUnion("kind", [
  typedClueSchema,
  z.object({ ...turn, kind: z.literal("spoken") }),
  z.object({ ...turn, kind: z.literal("stroke"), points: z.array(z.number()) }),
  /** A number, or a seat's id. */
  z.object({ ...turn, kind: z.literal("answer"), answer: z.union([z.number(), z.string()]) }),
  /** The turn ran out or was ended for them. */
  z.object({ ...turn, kind: z.literal("pass") }),
  /** The host took it down, and its text is not kept. */
  z.object({ ...turn, kind: z.literal("struck") }),
]);
export type Clue = z.infer<typeof clueSchema>;

const seatIds = z.array(z.string());

/** A stage is one step of a match: a phase, with all that it has to remember. */
export const stageSchema = z.discriminatedUnion("phase", [
  z.object({ phase: z.literal("deal"), ready: seatIds }),
  z.object({ phase: z.literal("clues"), speakerId: z.string(), held: typedClueSchema.optional() }),
  z.object({ phase: z.literal("writing"), written: z.array(clueSchema), heldIds: seatIds }),
  z.object({ phase: z.literal("turning"), faceDown: z.array(clueSchema), heldIds: seatIds }),
  z.object({ phase: z.literal("drawing"), speakerId: z.string(), points: z.array(z.number()), restarts: z.number() }),
  z.object({ phase: z.literal("answers"), given: z.array(clueSchema) }),
  z.object({ phase: z.literal("placards") }),
  z.object({
    phase: z.literal("talk"),
    ready: seatIds,
    pointing: z.record(z.string(), z.string()),
    reasons: z.record(z.string(), reasonSchema).optional(),
  }),
  z.object({ phase: z.literal("vote"), revote: z.boolean(), candidates: seatIds, ballots: z.array(ballotSchema) }),
  z.object({
    phase: z.literal("fingers"),
    revote: z.boolean(),
    candidates: seatIds,
    counting: z.boolean(),
    counted: z.boolean().optional(),
  }),
  z.object({ phase: z.literal("count"), moment: z.enum(["count", "decider", "tie", "draw", "accused"]) }),
  z.object({ phase: z.literal("unmask"), seatId: z.string(), by: z.enum(POWER_IDS).optional() }),
  z.object({ phase: z.literal("choice"), seatId: z.string(), candidates: seatIds }),
  z.object({ phase: z.literal("guess"), seatId: z.string() }),
  z.object({ phase: z.literal("verdict"), moment: z.enum(["guess", "verdict"]) }),
  z.object({ phase: z.literal("result"), ending: z.enum(ENDINGS) }),
]);
export type Stage = z.infer<typeof stageSchema>;
export type PhaseName = Stage["phase"];
export type StageOf<Name extends PhaseName> = Extract<Stage, { phase: Name }>;

/** A vote and its count: among everyone in play, or among those who tied in the last. */
export function voting(tied: string[] = []): Stage[] {
  return [
    { phase: "vote", revote: tied.length > 0, candidates: tied, ballots: [] },
    { phase: "count", moment: "count" },
  ];
}

export function endingWith(ending: Ending): Stage[] {
  return [{ phase: "result", ending }];
}

export const TALK_AND_VOTE: Stage[] = [{ phase: "talk", ready: [], pointing: {} }, ...voting()];

export const USUAL_ROUND: Stage[] = [{ phase: "clues", speakerId: "" }, ...TALK_AND_VOTE];
