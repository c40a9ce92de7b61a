import type { Settings } from "../../common/protocol/actions.ts";
import type { Ending, Moment, Role } from "../../common/protocol/vocabulary.ts";
import type { Entry, Word } from "../words/pack.ts";

export interface Player {
  id: string;
  role: Role;
  inPlay: boolean;
  /** The table has been shown this role. */
  shown: boolean;
  left: boolean;
}

export interface Clue {
  seatId: string;
  round: number;
  lap: number;
  text: string;
  /** The turn ran out or was ended for them. */
  passed: boolean;
}

export interface Ballot {
  voterId: string;
  suspectId: string;
}

export interface ClosedVote {
  revote: boolean;
  candidates: string[];
  /** In the order that the reveal shows them. */
  ballots: Ballot[];
  /** Who has the most ballots: more than one is a tie. */
  leaders: string[];
  /** Who is out by this vote, or "" after a tie that stands. */
  accusedId: string;
}

export interface Guess {
  seatId: string;
  /** "" if it was skipped. */
  text: string;
  right: boolean;
  round: number;
}

export type Stage =
  | { phase: "deal"; ready: string[] }
  | { phase: "clues"; speakerId: string }
  | { phase: "vote"; revote: boolean; candidates: string[]; ballots: Ballot[] }
  | { phase: "reveal"; moment: Moment }
  | { phase: "guess"; guesserId: string }
  | { phase: "result"; ending: Ending };

export interface Match {
  settings: Settings;
  /** `word` is the table's, and `twin` the odd one. */
  entry: Entry;
  /** In speaking order. */
  players: Player[];
  round: number;
  lap: number;
  stage: Stage;
  /** Counts the things awaited so far, so that a new wait can be told from a change within one. */
  waits: number;
  clues: Clue[];
  votes: ClosedVote[];
  guess: Guess | null;
}

export function enter(match: Match, stage: Stage): Match {
  return { ...match, stage, waits: match.waits + 1 };
}

export function finish(match: Match, ending: Ending): Match {
  return enter(match, { phase: "result", ending });
}

export function playerIn(match: Match, seatId: string): Player | undefined {
  return match.players.find((player) => player.id === seatId);
}

export function idsInPlay(match: Match): string[] {
  return match.players.filter((player) => player.inPlay).map((player) => player.id);
}

export function isImpostor(player: Player): boolean {
  return player.role !== "civilian";
}

export function changePlayer(match: Match, seatId: string, change: Partial<Player>): Match {
  return { ...match, players: match.players.map((p) => (p.id === seatId ? { ...p, ...change } : p)) };
}

export function wordOf({ entry }: Match, { role }: Player): Word | null {
  if (role === "civilian") return entry.word;
  return role === "amnesiac" ? null : entry.twin;
}

/** The vote that the reveal, the guess or the result follows from. */
export function lastVote(match: Match): ClosedVote {
  const vote = match.votes.at(-1);
  if (!vote) throw new Error("No vote has closed yet.");
  return vote;
}

export function guessThisRound(match: Match): Guess | null {
  return match.guess?.round === match.round ? match.guess : null;
}
