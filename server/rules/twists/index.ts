import type { Settings } from "../../../common/protocol/settings.ts";
import { TWIST_IDS, type TwistId } from "../../../common/protocol/vocabulary.ts";
import type { Match } from "../match.ts";
import { ghosts } from "./ghosts.ts";
import { lovers } from "./lovers.ts";
import type { Twist } from "./twist.ts";

export const TWISTS: Record<TwistId, Twist> = { lovers, ghosts };

export function twistOf({ twist }: Match): Twist | undefined {
  return twist && TWISTS[twist];
}

/** Those that the host allows, and that fit the game and the table. */
export function fittingTwists(players: number, { game, twists }: Settings): TwistId[] {
  const fits = ({ games, minPlayers }: Twist): boolean => players >= minPlayers && (games?.includes(game) ?? true);
  return TWIST_IDS.filter((id) => twists.includes(id) && fits(TWISTS[id]));
}
