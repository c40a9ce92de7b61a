import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { CHARACTERS, CLUE_MODES, GAME_IDS, LANGUAGES, REACTIONS } from "./vocabulary.ts";

const seatId = z.string();
const bare = z.object({});

export const settingsSchema = z.object({
  game: z.enum(GAME_IDS),
  language: z.enum(LANGUAGES),
  clues: z.enum(CLUE_MODES),
  laps: z.int().min(1).max(LIMITS.laps),
  turnSeconds: z.union([z.literal(0), z.int().min(LIMITS.turnSeconds.min).max(LIMITS.turnSeconds.max)]),
  infiltrators: z.int().min(0).max(LIMITS.infiltrators),
  amnesiac: z.boolean(),
  secondImpostor: z.boolean(),
  categoryHint: z.boolean(),
  showVoters: z.boolean(),
  /** Pack ids. None chosen means all of them. */
  packs: z.array(z.string()),
});
export type Settings = z.infer<typeof settingsSchema>;

/** Unlike the settings, these can change in the middle of a match. */
export const guardsSchema = z.object({
  locked: z.boolean(),
  codeHidden: z.boolean(),
  familyFilter: z.boolean(),
  reactions: z.boolean(),
});
export type Guards = z.infer<typeof guardsSchema>;

/** The fields of each action, apart from the `step` that all of them carry. */
const actionSchemas = {
  ready: bare,
  clue: z.object({ text: z.string().optional() }),
  vote: z.object({ seatId }),
  guess: z.object({ text: z.string() }),
  pickCharacter: z.object({ character: z.enum(CHARACTERS) }),
  leave: bare,
  takeHost: bare,
  react: z.object({ reaction: z.enum(REACTIONS) }),

  configure: settingsSchema.partial(),
  orderSeats: z.object({ seatIds: z.array(seatId) }),
  start: bare,
  dealAgain: bare,
  skipHowTo: bare,
  skip: bare,
  openVote: bare,
  reveal: bare,
  acceptGuess: bare,
  pause: z.object({ paused: z.boolean() }),
  abandon: bare,
  guard: guardsSchema.partial(),
  addBot: bare,
  remove: z.object({ seatId, mayReturn: z.boolean().optional() }),
  freeEmptySeats: bare,
  answerRequest: z.object({ requestId: z.string(), approved: z.boolean() }),
  removePack: z.object({ packId: z.string() }),
  makeHost: z.object({ seatId }),
  podium: z.object({ shown: z.boolean() }),
  newEvening: bare,
};

const stepSchema = z.object({ step: z.int() });

export type ActionName = keyof typeof actionSchemas;
export type ActionFields = { [Name in ActionName]: z.infer<(typeof actionSchemas)[Name]> };

export interface Action<Name extends ActionName = ActionName> {
  name: Name;
  step: number;
  fields: ActionFields[Name];
}

export const ACTION_NAMES: ActionName[] = z.object(actionSchemas).keyof().options;

export function parseAction(name: ActionName, message: unknown): Action | null {
  const step = stepSchema.safeParse(message).data?.step;
  const fields = actionSchemas[name].safeParse(message).data;
  return step !== undefined && fields ? { name, step, fields } : null;
}

export const joinSchema = z.object({
  code: z.string(),
  as: z.enum(["player", "tv", "audience"]),
  token: z.string().min(LIMITS.tokenLength.min).max(LIMITS.tokenLength.max).optional(),
  name: z.string().optional(),
  character: z.enum(CHARACTERS).optional(),
  /** Asks the host for the empty seat of this name. */
  reclaim: z.boolean().optional(),
});
export type JoinOptions = z.infer<typeof joinSchema>;

const pulseSchema = z.object({ pulse: z.literal(true) });

export function wantsPulse(syncMessage: unknown): boolean {
  return pulseSchema.safeParse(syncMessage).success;
}

/** The answer to `sync`, which proves the link and reads the server's clock. */
export interface SyncReply {
  ok: true;
  now: number;
  /** The seat that this connection holds, or "". */
  seatId: string;
  /** True for a TV that joined with the party's `tvToken`. */
  hostTv: boolean;
}
