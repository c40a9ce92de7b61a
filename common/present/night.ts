import { text } from "../locales/text.ts";
import { belongsTo, gamesOf, talkSecondsIn } from "../protocol/settings.ts";
import type { PartyView } from "../protocol/view.ts";
import {
  MEDIUMS,
  POINT_KINDS,
  TWIST_GAMES,
  TWIST_IDS,
  type GameId,
  type Medium,
  type PointKind,
  type TwistId,
} from "../protocol/vocabulary.ts";

/** Guessed, not measured: a deal and its result, and a vote with its reveal. */
const SECONDS = { match: 70, vote: 40 };
/** And what comes before a talk: a clue each, two lines each, or one answer from all at once. */
const ROUND_SECONDS: Record<Medium, (players: number) => number> = {
  words: (players) => players * 12,
  lines: (players) => players * 2 * 10,
  answers: () => 30,
};
const LIKELY_TABLE = 5;

/** Roughly how long a night would last at this table, to the nearest five minutes. */
export function nightMinutes({ settings, seatOrder }: PartyView, cases: number): number {
  const players = Math.max(LIKELY_TABLE, seatOrder.length);
  const games = gamesOf({ ...settings, cases });
  const seconds = games.map((game) => {
    const rounds = belongsTo(game, "infiltrators") ? players / 2.5 : 1;
    return (
      SECONDS.match + rounds * (ROUND_SECONDS[MEDIUMS[game]](players) + talkSecondsIn(game, settings) + SECONDS.vote)
    );
  });
  const average = seconds.reduce((sum, each) => sum + each, 0) / games.length;
  return Math.max(1, Math.round((cases * average) / 300)) * 5;
}

export function twistsOf(games: readonly GameId[]): TwistId[] {
  return TWIST_IDS.filter((id) => games.some((game) => TWIST_GAMES[id].includes(game)));
}

/** A tick on another game's twist is kept for that game, out of sight. */
export function tickedTwists({ settings }: PartyView, games = gamesOf(settings)): TwistId[] {
  return twistsOf(games).filter((id) => settings.twists.includes(id));
}

/** The points that these games can pay at this table. */
export function pointsOnOffer({ settings, twist }: PartyView, games: readonly GameId[]): PointKind[] {
  const isPaid: Partial<Record<PointKind, boolean>> = {
    ballot: settings.showVoters && settings.voting !== "open",
    guess: games.some((game) => (game === "infiltrators" ? settings.amnesiac : MEDIUMS[game] !== "answers")),
    tip: games.includes("infiltrators"),
    jester: twist === "jester" || settings.twists.includes("jester"),
  };
  return POINT_KINDS.filter((kind) => isPaid[kind] ?? true);
}

/** What the title card says. Parts that do not apply are "". */
export function titleOf({
  night,
  game,
  twist,
}: PartyView): Record<"number" | "double" | "game" | "twist" | "rule", string> {
  return {
    number: night.cases > 0 ? text.night.caseOf(night.number, night.cases) : "",
    double: night.double ? text.night.double : "",
    game: text.games[game].name,
    twist: twist && text.twists[twist].name,
    rule: twist && text.twists[twist].rule,
  };
}
