import type { Settings } from "../../../common/protocol/settings.ts";
import { ALL_OF_US, TWIST_GAMES, TWIST_IDS, type TwistId } from "../../../common/protocol/vocabulary.ts";
import { pick, type Chance } from "../chance.ts";
import type { Match } from "../match.ts";
import { avenger } from "./avenger.ts";
import { ghosts } from "./ghosts.ts";
import { jester } from "./jester.ts";
import { judge } from "./judge.ts";
import { lovers } from "./lovers.ts";
import { mime } from "./mime.ts";
import { paranoia } from "./paranoia.ts";
import { powerless, type Twist } from "./twist.ts";

export const TWISTS: Record<TwistId, Twist> = { lovers, avenger, ghosts, judge, jester, mime, paranoia };

/** The one that was announced. */
export function twistOf({ twist }: Match): Twist | undefined {
  return twist && TWISTS[twist];
}

function isAllowed(id: TwistId, players: number, settings: Settings): boolean {
  const twist = TWISTS[id];
  if (!settings.twists.includes(id) || players < twist.minPlayers) return false;
  return TWIST_GAMES[id].includes(settings.game) && (twist.needs?.(settings) ?? true);
}

/** Those that can be announced: the host allows them, and they fit the game and the table. */
export function fittingTwists(players: number, settings: Settings): TwistId[] {
  return TWIST_IDS.filter((id) => id !== "paranoia" && isAllowed(id, players, settings));
}

function mayBeParanoia({ players, settings }: Match): boolean {
  return isAllowed("paranoia", players.length, settings);
}

/** What a ballot offers besides the suspects. */
export function otherBallots(match: Match): string[] {
  return mayBeParanoia(match) ? [ALL_OF_US] : [];
}

/** Paranoia is drawn apart from the announced twist, or a match with none would give it away. */
export function withTwists(match: Match, choices: TwistId[], chance: Chance): Match {
  const announced = choices.length > 0 ? { ...match, twist: pick(choices, chance) } : match;
  const twist = twistOf(announced);
  const empowered = twist?.deal?.(announced, chance) ?? announced;
  const dealt = mayBeParanoia(match) ? (paranoia.deal?.(empowered, chance) ?? empowered) : empowered;
  // An "impostor" who was also the Jester would know.
  return dealt.paranoia && !twist?.hasOpenPower ? { ...dealt, players: dealt.players.map(powerless) } : dealt;
}

/** For a match whose stage has just opened. */
export function twisted(match: Match): Match {
  const changed = twistOf(match)?.onStage?.(match) ?? match;
  return (match.paranoia && paranoia.onStage?.(changed)) ?? changed;
}
