import type { Settings } from "../../../common/protocol/actions.ts";
import type { ClueMode, Ending, Role } from "../../../common/protocol/vocabulary.ts";
import type { Match, Player } from "../match.ts";

/** Everything that differs between the games. The rest of the rules never asks which game it is in. */
export interface Game {
  minPlayers: number;
  maxPlayers: number;
  defaultClues: ClueMode;
  dealsTwin: boolean;
  /** The settings that belong to other games, at the values that turn them off. */
  ignores: Partial<Settings>;
  /** The roles of the odd side at a table of this size. Everyone else is a civilian. */
  oddRoles(players: number, settings: Settings): Role[];
  /** Who gets a guess when voted out. */
  guesser: Role;
  secondTie: "impostors-win" | "chance";
  /** How the match has ended, asked once a vote and any guess are through, and after someone leaves. */
  ending(match: Match): Ending | null;
  showsLeaversRole: boolean;
  /** The reason that this player's leaving makes the match void, if it does. */
  voidedBy(leaver: Player, remaining: number): Ending | null;
}
