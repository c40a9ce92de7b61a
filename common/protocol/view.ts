import type { Guards, Settings } from "./actions.ts";
import type { ActionRefusal } from "./refusals.ts";
import type {
  AwardId,
  Character,
  Ending,
  GameId,
  Moment,
  NoticeKind,
  Phase,
  Reaction,
  Role,
  Winner,
} from "./vocabulary.ts";

// What one screen knows, as plain data. state.ts carries exactly this, and docs/protocol.md explains each field.

export interface Secret {
  word: string;
  vote: string;
}

export interface SeatView {
  name: string;
  character: Character;
  bot: boolean;
  connected: boolean;
  left: boolean;
  score: number;
  gained: number;
  inPlay: boolean;
  ready: boolean;
  voted: boolean;
  role: Role | "";
  shownWord: string;
  secret?: Secret;
}

export interface ClueView {
  seatId: string;
  round: number;
  lap: number;
  text: string;
  passed: boolean;
}

export interface BallotView {
  voterId: string;
  suspectId: string;
}

export interface PastBallotView extends BallotView {
  /** Which of the match's votes this was cast in, from 1. */
  vote: number;
}

export interface GuessView {
  seatId: string;
  text: string;
  verdict: "right" | "wrong" | "";
}

export interface NoticeView {
  serial: number;
  at: number;
  kind: NoticeKind | "";
  /** A name, or "" for the TV. */
  actor: string;
  subject: string;
  count: number;
  total: number;
}

export interface AwardView {
  award: AwardId;
  seatId: string;
  count: number;
}

export interface PackView {
  id: string;
  name: string;
  own: boolean;
  size: number;
  /** Of the entries that serve the chosen game. It falls only at the result, or it would hint at the word. */
  unplayed: number;
}

export interface RequestView {
  id: string;
  seatId: string;
}

export interface AudienceView {
  size: number;
  voted: number;
  /** Their suspects, most named first, once the table's own vote is known. */
  poll: { suspectId: string; count: number }[];
  /** Running totals. */
  reactions: Record<Reaction, number>;
}

export type Split = Record<Role, number>;

export interface MatchView {
  phase: Phase;
  round: number;
  lap: number;
  category: string;
  lineup: string[];
  order: string[];
  speakerId: string;
  clues: ClueView[];
  candidates: string[];
  revote: boolean;
  moment: Moment | "";
  ballots: BallotView[];
  ballotsCast: number;
  tied: string[];
  accusedId: string;
  guesserId: string;
  guess: GuessView;
  winner: Winner | "";
  ending: Ending | "";
  word: string;
  twin: string;
  pastBallots: PastBallotView[];
  canDealAgain: boolean;
  canAcceptGuess: boolean;
}

export interface PartyView extends MatchView {
  code: string;
  step: number;
  deadline: number;
  duration: number;
  remaining: number;
  paused: boolean;
  hostId: string;
  hostAwaySince: number;
  guards: Guards;
  requests: RequestView[];
  audience: AudienceView;
  seatOrder: string[];
  seats: Record<string, SeatView>;
  settings: Settings;
  packs: PackView[];
  split: Split;
  cannotStart: ActionRefusal | "";
  game: GameId;
  matchNumber: number;
  howTo: boolean;
  wordsRepeat: boolean;
  notice: NoticeView;
  podium: boolean;
  awards: AwardView[];
  unsaved: boolean;
  hasTv: boolean;
}
