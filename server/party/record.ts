import { z } from "zod";
import { ENDINGS, GAME_IDS, SIDES, TWIST_IDS } from "../../common/protocol/vocabulary.ts";
import { isOdd, type Match } from "../rules/match.ts";
import { hasWon } from "../rules/winners.ts";

/** What a party keeps of a finished match. Points and awards are worked out from these. */
export const recordSchema = z.object({
  game: z.enum(GAME_IDS),
  twist: z.enum(TWIST_IDS).optional(),
  ending: z.enum(ENDINGS),
  word: z.string(),
  twin: z.string(),
  players: z.array(
    z.object({
      id: z.string(),
      side: z.enum(SIDES),
      won: z.boolean(),
      out: z.boolean(),
      /** Their ballots that named an odd player. */
      hits: z.number(),
      /** The ballots that named them. */
      named: z.number(),
      guessedRight: z.boolean(),
    }),
  ),
});
export type MatchRecord = z.infer<typeof recordSchema>;

/** Null until the match has a result. */
export function recordOf(match: Match | null): MatchRecord | null {
  if (match?.stage.phase !== "result") return null;
  const { settings, entry, guess, twist } = match;
  const oddIds = match.players.filter(isOdd).map(({ id }) => id);
  const ballots = match.votes.flatMap((vote) => vote.ballots);
  // Counting a player's right ballots would tell how they voted, where the host chose counts only.
  const hits = settings.showVoters ? ballots.filter(({ suspectId }) => oddIds.includes(suspectId)) : [];
  const players = match.players.map((player) => ({
    id: player.id,
    side: player.side,
    won: hasWon(match, player),
    out: !player.inPlay,
    hits: hits.filter(({ voterId }) => voterId === player.id).length,
    named: ballots.filter(({ suspectId }) => suspectId === player.id).length,
    guessedRight: guess?.seatId === player.id && guess.right,
  }));
  const [word, twin] = [entry.word.text, entry.twin?.text ?? ""];
  return { game: settings.game, ending: match.stage.ending, word, twin, players, ...(twist && { twist }) };
}
