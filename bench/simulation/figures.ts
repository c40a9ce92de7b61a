import { isOdd, playerIn, type Match } from "../../server/rules/match.ts";
import { winnerOf } from "../../server/rules/winners.ts";

/** How often something happened, beside how often it would if each vote put out a seat at random. */
export interface Rate {
  trials: number;
  rate: number;
  chance: number;
}

interface Trial {
  happened: boolean;
  chance: number;
}

export function rateOf(trials: Trial[]): Rate {
  return {
    trials: trials.length,
    rate: trials.filter(({ happened }) => happened).length / trials.length,
    chance: trials.reduce((total, { chance }) => total + chance, 0) / trials.length,
  };
}

function isOddSeat(match: Match, seatId: string): boolean {
  const player = playerIn(match, seatId);
  return player !== undefined && isOdd(player);
}

/** Each round's vote, taken together with its revote. `outId` is "" after a tie that stood. */
function roundsOf({ votes }: Match): { inPlay: string[]; outId: string }[] {
  return votes.flatMap(({ revote, candidates, accusedId }, index) =>
    revote ? [] : [{ inPlay: candidates, outId: accusedId || (votes[index + 1]?.accusedId ?? "") }],
  );
}

/** The first round only: given enough rounds, even chance catches someone. */
export function oddCaught(matches: Match[]): Rate {
  return rateOf(
    matches.map((match) => ({
      happened: isOddSeat(match, roundsOf(match)[0]?.outId ?? ""),
      chance: match.players.filter(isOdd).length / match.players.length,
    })),
  );
}

export function wins(matches: Match[], side: "table" | "impostors"): Rate {
  return rateOf(matches.map((match) => ({ happened: winnerOf(match) === side, chance: NaN })));
}

export function rightGuesses(matches: Match[]): Rate {
  return rateOf(matches.flatMap(({ guess }) => (guess ? [{ happened: guess.right, chance: NaN }] : [])));
}

/** Over every round that the seat played on that side. */
export function votedOut(matches: { match: Match; seatId: string }[], side: "innocent" | "odd"): Rate {
  return rateOf(
    matches
      .filter(({ match, seatId }) => isOddSeat(match, seatId) === (side === "odd"))
      .flatMap(({ match, seatId }) =>
        roundsOf(match)
          .filter(({ inPlay }) => inPlay.includes(seatId))
          .map(({ inPlay, outId }) => ({ happened: outId === seatId, chance: 1 / inPlay.length })),
      ),
  );
}
