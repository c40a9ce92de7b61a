import { WINNER_BY_ENDING, type Winner } from "../../../common/protocol/vocabulary.ts";
import type { MatchRecord, Played } from "../record.ts";

// What the records say about a player's evening.

export const wasWronged = ({ side, out, named, left, jested }: Played): boolean =>
  side === "table" && out && named > 0 && !left && !jested;

export const wasCaught = ({ side, out, named, left }: Played): boolean => side === "odd" && out && named > 0 && !left;

export const gotAway = ({ bluff }: Played): boolean => bluff !== undefined;

export function timesThat(happened: (played: Played) => boolean, seatId: string, records: MatchRecord[]): number {
  return records.filter(({ players }) => players.some((played) => played.id === seatId && happened(played))).length;
}

/** How many of the latest matches this side has won in a row. Paranoia has no sides. */
export function streakOf(winner: Winner, records: MatchRecord[]): number {
  const broken = records.findLastIndex(({ ending }) => ending === "paranoia" || WINNER_BY_ENDING[ending] !== winner);
  return records.length - 1 - broken;
}

export function oddIdsIn(record: MatchRecord | undefined): string[] {
  const players = record && record.ending !== "paranoia" ? record.players : [];
  return players.filter(({ side }) => side === "odd").map(({ id }) => id);
}
