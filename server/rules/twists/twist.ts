import type { Secret } from "../../../common/protocol/view.ts";
import type { GameId } from "../../../common/protocol/vocabulary.ts";
import type { Chance } from "../chance.ts";
import type { Match, Player } from "../match.ts";
import type { Stage } from "../stages.ts";

/** A twist states only what it changes. */
export interface Twist {
  /** The games that it fits, if not all. */
  games?: readonly GameId[];
  minPlayers: number;
  /** Gives out its powers, once the sides and cards are dealt. */
  deal?(match: Match, chance: Chance): Match;
  /** What follows at once from this player's being put out. */
  onOut?(match: Match, player: Player): Stage[];
  voters?(match: Match): string[];
  /** What this player is told, beyond their own power. */
  secret?(match: Match, player: Player): Partial<Secret>;
}
