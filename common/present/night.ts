import { text } from "../locales/text.ts";
import { isMixed } from "../protocol/settings.ts";
import type { PartyView } from "../protocol/view.ts";

/** Guessed, not measured: a deal and its result, one player's clue, and a vote with its reveal. */
const SECONDS = { match: 70, turn: 12, vote: 40 };
const LIKELY_TABLE = 5;

/** Roughly how long a night would last at this table, to the nearest five minutes. */
export function nightMinutes({ settings, seatOrder, rules }: PartyView, cases: number): number {
  const players = Math.max(LIKELY_TABLE, seatOrder.length);
  const manyRounds = players / 2.5;
  const rounds = isMixed({ ...settings, cases }) ? (2 + manyRounds) / 3 : rules.hasRounds ? manyRounds : 1;
  const round = players * SECONDS.turn + settings.talkSeconds + SECONDS.vote;
  return Math.round((cases * (SECONDS.match + rounds * round)) / 300) * 5;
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
