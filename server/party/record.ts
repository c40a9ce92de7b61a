import { z } from "zod";
import {
  ENDINGS,
  GAME_IDS,
  SIDES,
  TWIST_IDS,
  WINNER_BY_ENDING,
  type Ending,
} from "../../common/protocol/vocabulary.ts";
import { keepingEach } from "../remembering.ts";
import { isOdd, lastTipOf, type ClosedVote, type Match, type Player } from "../rules/match.ts";
import { hasJested } from "../rules/twists/jester.ts";
import { hasWon } from "../rules/winners.ts";

const playedSchema = z.object({
  id: z.string(),
  side: z.enum(SIDES),
  won: z.boolean(),
  out: z.boolean(),
  /** Their ballots that named an odd player. */
  hits: z.number(),
  /** The ballots that named them. */
  named: z.number(),
  guessedRight: z.boolean(),
  // Most players have none of the rest, and every save holds every record.
  left: z.literal(true).optional(),
  /** Those of their `hits` that were in a round's first vote. */
  firstHits: z.number().optional(),
  /** For an odd player: the rounds whose vote left them in play. */
  survived: z.number().optional(),
  /** Their last tip named an odd player. */
  tipped: z.literal(true).optional(),
  jested: z.literal(true).optional(),
  /** For an odd player who got away with it: their own word, and their last typed clue. Either may be "". */
  bluff: z.object({ twin: z.string(), clue: z.string() }).optional(),
});
export type Played = z.infer<typeof playedSchema>;

/** What a party keeps of a finished match. Points and awards are worked out from these. */
export const recordSchema = z.object({
  game: z.enum(GAME_IDS),
  twist: z.enum(TWIST_IDS).optional(),
  ending: z.enum(ENDINGS),
  word: z.string(),
  twin: z.string(),
  players: z.array(playedSchema),
});
export type MatchRecord = z.infer<typeof recordSchema>;

export const nightSchema = z.object({
  cases: z.number(),
  /** The cases before the present one, without the void ones. */
  played: z.array(recordSchema),
  /** By the seat of everyone who has been dealt in: the points that they came in on. */
  headStarts: z.record(z.string(), z.number()),
  standingsAt: z.number(),
});
export type Night = z.infer<typeof nightSchema>;

export function isVoid({ ending }: Pick<MatchRecord, "ending">): boolean {
  return WINNER_BY_ENDING[ending] === "void";
}

function firstVotes({ votes }: Match): ClosedVote[] {
  return votes.filter((vote, index) => vote.round !== votes[index - 1]?.round);
}

function roundsSurvived(match: Match, { id }: Player): number {
  const outIn = match.events.find(({ kind, seatId }) => kind === "out" && seatId === id)?.round ?? Infinity;
  return firstVotes(match).filter(({ round }) => round < outIn).length;
}

function bluffOf({ clues }: Match, { id, card }: Player): Played["bluff"] {
  const typed = clues.flatMap((clue) => (clue.seatId === id && clue.kind === "text" ? [clue.text] : []));
  return { twin: card.kind === "word" ? card.word.text : "", clue: typed.at(-1) ?? "" };
}

function playedBy(match: Match, player: Player): Played {
  const { id, side } = player;
  const isOddSeat = (seatId?: string): boolean => match.players.some((other) => other.id === seatId && isOdd(other));
  // Counting a player's right ballots would tell how they voted, where the host chose counts only.
  const hitsIn = (votes: ClosedVote[]): number =>
    match.settings.showVoters
      ? votes.filter(({ ballots }) => ballots.some((cast) => cast.voterId === id && isOddSeat(cast.suspectId))).length
      : 0;
  const played: Played = {
    id,
    side,
    won: hasWon(match, player),
    out: !player.inPlay,
    hits: hitsIn(match.votes),
    named: match.votes.flatMap(({ ballots }) => ballots).filter(({ suspectId }) => suspectId === id).length,
    guessedRight: match.guess?.seatId === id && match.guess.right,
  };
  if (player.left) played.left = true;
  if (hasJested(match, player) && !player.left) played.jested = true;
  if (!isOdd(player)) {
    if (played.hits > 0) played.firstHits = hitsIn(firstVotes(match));
    if (isOddSeat(lastTipOf(match, id)?.suspectId)) played.tipped = true;
  } else if (!match.paranoia) {
    played.survived = roundsSurvived(match, player);
    if (played.won && !played.out) played.bluff = bluffOf(match, player);
  }
  return played;
}

/** Every view of a result asks several times. */
const recordEndedBy = keepingEach((match: Match, ending: Ending): MatchRecord => {
  const { settings, entry } = match;
  const twist = match.paranoia ? "paranoia" : match.twist;
  return {
    game: settings.game,
    ending,
    // A question is too long to be told in an award.
    ...(entry.word.asks ? { word: "", twin: "" } : { word: entry.word.text, twin: entry.twin?.text ?? "" }),
    players: match.players.map((player) => playedBy(match, player)),
    ...(twist && { twist }),
  };
});

/** Null until the match has a result. */
export function recordOf(match: Match | null): MatchRecord | null {
  return match?.stage.phase === "result" ? recordEndedBy(match, match.stage.ending) : null;
}
