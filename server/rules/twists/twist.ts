import type { Settings } from "../../../common/protocol/settings.ts";
import type { Secret } from "../../../common/protocol/view.ts";
import type { PowerId } from "../../../common/protocol/vocabulary.ts";
import { pick, type Chance } from "../chance.ts";
import { changePlayer, type Match, type Player } from "../match.ts";
import type { Stage } from "../stages.ts";

/** A twist states only what it changes. */
export interface Twist {
  minPlayers: number;
  needs?(settings: Settings): boolean;
  /** Everyone is told who holds its power. */
  hasOpenPower?: true;
  /** Gives out its powers, once the sides and cards are dealt. */
  deal?(match: Match, chance: Chance): Match;
  /** Called as each stage opens, before its phase is. */
  onStage?(match: Match): Match;
  /** What takes the place of the revote. */
  onTie?(match: Match, tied: string[]): Stage[] | undefined;
  /** What follows at once from this player's being put out. */
  onOut?(match: Match, player: Player): Stage[];
  /** What comes of a `choice` that it asked for. "" is nobody. */
  onChoice?(match: Match, chosenId: string): Match;
  voters?(match: Match): string[];
  /** What this player is told, beyond their own power. */
  secret?(match: Match, player: Player): Partial<Secret>;
}

export function givePower(match: Match, power: PowerId, among: Player[], chance: Chance): Match {
  return changePlayer(match, pick(among, chance).id, { power });
}

export function powerless({ power: _lost, ...player }: Player): Player {
  return player;
}
