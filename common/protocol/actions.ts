import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { REASON_CODES } from "./reasons.ts";
import { keysOf, mapFields } from "./records.ts";
import { settingsSchema } from "./settings-schema.ts";
import { CHARACTERS, INITIAL_GUARDS, LANGUAGES, REACTIONS } from "./vocabulary.ts";

const seatId = z.string();
const bare = z.object({});

/** `clue` is a place in the state's `clues`, for a reason that quotes one. */
export const reasonSchema = z.object({ code: z.enum(REASON_CODES), clue: z.int().min(0).optional() });
export type Reason = z.infer<typeof reasonSchema>;

const guardsSchema = z.object(mapFields(INITIAL_GUARDS, () => z.boolean()));

// The fields of each action, apart from the `step` and `for` that any of them carries. A move is played in a match,
// and the present phase says whether it is accepted.

const playerMoves = {
  ready: bare,
  clue: z.object({ text: z.string().optional() }),
  draw: z.object({ points: z.array(z.number()), restart: z.boolean().optional() }),
  answer: z.object({ number: z.number().optional(), seatId: seatId.optional() }),
  point: z.object({ seatId, reason: reasonSchema.optional() }),
  vote: z.object({ seatId }),
  tip: z.object({ seatId }),
  choose: z.object({ seatId }),
  guess: z.object({ text: z.string() }),
};

const hostMoves = {
  approve: z.object({ struck: z.array(seatId).optional() }),
  strike: z.object({ seatId, round: z.int(), lap: z.int() }),
  countDown: bare,
  declare: z.object({ seatIds: z.array(seatId) }),
  skip: bare,
  openVote: bare,
  reveal: bare,
  acceptGuess: bare,
  abandon: bare,
};

const playerActions = {
  addGuest: z.object({
    name: z.string(),
    character: z.enum(CHARACTERS).optional(),
    language: z.enum(LANGUAGES).optional(),
  }),
  offerSeat: bare,
  sitOut: z.object({ out: z.boolean() }),
  unknownWord: bare,
  pickCharacter: z.object({ character: z.enum(CHARACTERS) }),
  setLanguage: z.object({ language: z.enum(LANGUAGES) }),
  leave: z.object({ everyone: z.boolean().optional() }),
  takeHost: bare,
};

const hostActions = {
  configure: settingsSchema.partial(),
  orderSeats: z.object({ seatIds: z.array(seatId) }),
  start: bare,
  dealAgain: bare,
  skipTitle: bare,
  skipHowTo: bare,
  pause: z.object({ paused: z.boolean() }),
  guard: guardsSchema.partial(),
  mend: bare,
  addBot: bare,
  letIn: z.object({ seatId }),
  rename: z.object({ seatId, name: z.string() }),
  remove: z.object({ seatId, mayReturn: z.boolean().optional() }),
  freeEmptySeats: bare,
  answerRequest: z.object({ requestId: z.string(), approved: z.boolean() }),
  removePack: z.object({ packId: z.string() }),
  makeHost: z.object({ seatId }),
  standings: z.object({ shown: z.boolean() }),
  podium: z.object({ shown: z.boolean() }),
  newEvening: z.object({ keepScores: z.boolean().optional() }),
};

const actionSchemas = {
  ...playerMoves,
  ...hostMoves,
  ...playerActions,
  ...hostActions,
  react: z.object({ reaction: z.enum(REACTIONS) }),
  withdrawRequest: bare,
};

const envelopeSchema = z.object({ step: z.int(), for: seatId.optional() });

export type ActionName = keyof typeof actionSchemas;
export type ActionFields = { [Name in ActionName]: z.infer<(typeof actionSchemas)[Name]> };

export interface Action<Name extends ActionName = ActionName> {
  name: Name;
  step: number;
  /** Which of the sender's seats acts, if not the first. */
  for?: string;
  fields: ActionFields[Name];
}

export const ACTION_NAMES = keysOf(actionSchemas);
export const PLAYER_MOVES = keysOf(playerMoves);
export const HOST_MOVES = keysOf(hostMoves);
export const PLAYER_ACTIONS = keysOf(playerActions);
export const HOST_ACTIONS = keysOf(hostActions);
export type MoveName = keyof typeof playerMoves | keyof typeof hostMoves;

/** These come many times a second. They are shown at once, and saved with whatever happens next. */
export const FLEETING_ACTIONS: ActionName[] = ["draw"];

export function parseAction(name: ActionName, message: unknown): Action | null {
  const envelope = envelopeSchema.safeParse(message).data;
  const fields = actionSchemas[name].safeParse(message).data;
  return envelope && fields ? { name, step: envelope.step, for: envelope.for, fields } : null;
}

export const joinSchema = z.object({
  code: z.string(),
  as: z.enum(["player", "tv", "audience"]),
  token: z.string().min(LIMITS.tokenLength.min).max(LIMITS.tokenLength.max).optional(),
  name: z.string().optional(),
  character: z.enum(CHARACTERS).optional(),
  language: z.enum(LANGUAGES).optional(),
  /** Asks the host for the empty seat of this name. */
  reclaim: z.boolean().optional(),
  /** Where every seat is taken, waits for one rather than be refused. */
  wait: z.boolean().optional(),
  /** Takes the seat that a shared phone has offered under this code. */
  moveCode: z.string().optional(),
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
  /** The first seat that this connection holds, or "". */
  seatId: string;
  seatIds: string[];
  /** True for a TV that joined with the party's `tvToken`. */
  hostTv: boolean;
}
