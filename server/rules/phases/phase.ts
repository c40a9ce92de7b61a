import type { ActionFields, MoveName } from "../../../common/protocol/actions.ts";
import type { ActionRefusal } from "../../../common/protocol/refusals.ts";
import type { PartyView, Secret, SeatView } from "../../../common/protocol/view.ts";
import type { Language } from "../../../common/protocol/vocabulary.ts";
import type { Chance } from "../chance.ts";
import type { Match } from "../match.ts";
import type { Clue, PhaseName, StageOf } from "../stages.ts";

/** A match that is in this phase. */
export type At<Name extends PhaseName> = Match & { stage: StageOf<Name> };

/** A phase either goes on, or says that it is done. What comes next is not its business. */
export type Next = Match | { done: Match };

export function done(match: Match): Next {
  return { done: match };
}

export interface Mover {
  /** For a host's move it is only who they are, and may be "". */
  seatId: string;
  /** The seats that their phone carries, their own among them. */
  sharing?: readonly string[];
  /** The host wants to read their clue before it shows. */
  isVetted?: boolean;
  /** In which they read their card, if not the match's. */
  language?: Language;
  chance: Chance;
}

export interface Move<Some extends Match, Fields> {
  /** All that can be told without the fields. The view's `may` comes from this too. */
  whyNot?(match: Some, seatId: string): ActionRefusal | null;
  play(match: Some, mover: Mover, fields: Fields): Next | ActionRefusal;
}

export type Moves<Some extends Match> = { [Name in MoveName]?: Move<Some, ActionFields[Name]> };

export type PhaseView = Pick<PartyView, "phase"> & Partial<PartyView>;

export interface Phase<Some extends Match> {
  /** Called as its stage comes off `pending`. It may be done at once. */
  open?(match: Some): Next;
  /** Who the table is waiting for. */
  awaits?(match: Some): string[];
  /** Any other move is refused as `wrong-phase`. */
  moves: Moves<Some>;
  /** Without one, or at 0, only a person can end the wait. */
  waitMs?(match: Some): number;
  /** Its wait is longer where a phone has to be passed to those who are awaited. */
  handsOver?: true;
  timeUp?(match: Some): Next;
  /** Keeps what the stage holds, where the host goes straight to the vote, or the match is cut short. */
  wrapUp?(match: Some): Match;
  /** Nobody has been given anything to go on yet, so the cards can be dealt again. */
  isBeforeFirstClue?(match: Some): boolean;
  /** A skip does not stop at a moment that tells no outcome. */
  isBuildUp?(match: Some): boolean;
  /** Set where a vote has closed, and no win is checked until what follows from it has been shown. */
  followsVote?: true;
  onLeave?(match: Some, leaver: Mover): Next;
  /** The clues that wait for the host's approval. */
  held?(match: Some): Clue[];
  /** What it adds to the view of the whole room, to a seat's public fields, and to a seat's secret. */
  view(match: Some): PhaseView;
  seatView?(match: Some, seatId: string): Partial<SeatView>;
  secret?(match: Some, seatId: string): Partial<Secret>;
}
