import { z } from "zod";
import { savedSettingsSchema } from "../../common/protocol/settings-schema.ts";
import { EVENT_KINDS, POWER_IDS, ROLES, SIDES, TWIST_IDS } from "../../common/protocol/vocabulary.ts";
import { entrySchema, wordSchema } from "../words/word.ts";
import { ballotSchema, clueSchema, stageSchema, type Stage } from "./stages.ts";

const cardSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("word"), word: wordSchema }),
  z.object({ kind: z.literal("question"), word: wordSchema }),
  z.object({ kind: z.literal("blank") }),
]);
export type Card = z.infer<typeof cardSchema>;

const playerSchema = z.object({
  id: z.string(),
  bot: z.literal(true).optional(),
  side: z.enum(SIDES),
  card: cardSchema,
  power: z.enum(POWER_IDS).optional(),
  /** What the screens call them once they are shown. No rule depends on it. */
  role: z.enum(ROLES),
  inPlay: z.boolean(),
  /** The power that put them out, where the ballots alone did not. */
  outBy: z.enum(POWER_IDS).optional(),
  /** The table has been shown their side and role. */
  shown: z.boolean(),
  left: z.boolean(),
  /** Whoever now holds the seat is told nothing of its card. */
  sealed: z.boolean().optional(),
});
export type Player = z.infer<typeof playerSchema>;

const closedVoteSchema = z.object({
  round: z.number().default(0),
  revote: z.boolean(),
  candidates: z.array(z.string()),
  /** In the order that the reveal shows them. */
  ballots: z.array(ballotSchema),
  /** Who has the most ballots: more than one is a tie. */
  leaders: z.array(z.string()),
  /** Who is out by this vote, or "" after a tie that stands. */
  accusedId: z.string(),
  /** The power that settled its tie. */
  by: z.enum(POWER_IDS).optional(),
});
export type ClosedVote = z.infer<typeof closedVoteSchema>;

const guessSchema = z.object({
  seatId: z.string(),
  /** "" if it was skipped. */
  text: z.string(),
  right: z.boolean(),
  /** The table has been told whether it is right. */
  judged: z.boolean(),
  round: z.number(),
});

const eventSchema = z.object({
  kind: z.enum(EVENT_KINDS),
  round: z.number(),
  seatId: z.string().optional(),
  count: z.number().optional(),
  total: z.number().optional(),
});
export type MatchEvent = z.infer<typeof eventSchema>;

export const matchSchema = z.object({
  settings: savedSettingsSchema,
  /** The one that was announced. */
  twist: z.enum(TWIST_IDS).optional(),
  /** Everyone was told that they are the impostor. */
  paranoia: z.literal(true).optional(),
  /** `word` is the table's, and `twin` the odd one. */
  entry: entrySchema,
  /** In speaking order. */
  players: z.array(playerSchema),
  round: z.number(),
  lap: z.number(),
  stage: stageSchema,
  /** What is still to come before the match ends or a new round begins. */
  pending: z.array(stageSchema),
  /** Counts the things awaited so far, so that a new wait can be told from a change within one. */
  waits: z.number(),
  clues: z.array(clueSchema),
  votes: z.array(closedVoteSchema),
  /** From the cells, oldest first, and one for each player and round. */
  tips: z.array(ballotSchema.extend({ round: z.number() })).default([]),
  /** Who pointed at whom when the last talk ended. */
  pointed: z.record(z.string(), z.string()).optional(),
  guess: guessSchema.nullable(),
  /** Everyone sees these at once, so none is added before the reveal has told it. */
  events: z.array(eventSchema),
});
export type Match = z.infer<typeof matchSchema>;

/** Begins a new wait, with a new step and clock. */
export function waitAt(match: Match, stage: Stage): Match {
  return { ...match, stage, waits: match.waits + 1 };
}

export function withEvent<Some extends Match>(match: Some, event: Omit<MatchEvent, "round">): Some {
  return { ...match, events: [...match.events, { round: match.round, ...event }] };
}

export function playerIn(match: Match, seatId: string): Player | undefined {
  return match.players.find((player) => player.id === seatId);
}

export function idsInPlay(match: Pick<Match, "players">): string[] {
  return match.players.filter((player) => player.inPlay).map((player) => player.id);
}

export function isOdd(player: Player): boolean {
  return player.side === "odd";
}

export function changePlayer<Some extends Match>(match: Some, seatId: string, change: Partial<Player>): Some {
  return { ...match, players: match.players.map((p) => (p.id === seatId ? { ...p, ...change } : p)) };
}

export function lastTipOf({ tips }: Match, seatId: string): Match["tips"][number] | undefined {
  return tips.findLast(({ voterId }) => voterId === seatId);
}

/** The vote that the reveal, the guess or the result follows from. */
export function lastVote(match: Match): ClosedVote {
  const vote = match.votes.at(-1);
  if (!vote) throw new Error("No vote has closed yet.");
  return vote;
}
