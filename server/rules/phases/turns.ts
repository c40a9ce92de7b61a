import { waitAt, type Match } from "../match.ts";
import type { Clue, Stage } from "../stages.ts";
import { done, type Next } from "./phase.ts";

interface Turns {
  nextTurn: (match: Match, fromIndex?: number) => Next;
  endTurn: (match: Match, clue: Clue) => Next;
}

/** For a phase in which each player in play has a turn, for one lap or two. */
export function inTurns(turnFor: (speakerId: string) => Stage): Turns {
  function nextTurn(match: Match, fromIndex = 0): Next {
    const speaker = match.players.slice(fromIndex).find((player) => player.inPlay);
    if (speaker) return waitAt(match, turnFor(speaker.id));
    return match.lap < match.settings.laps ? nextTurn({ ...match, lap: match.lap + 1 }) : done(match);
  }

  function endTurn(match: Match, clue: Clue): Next {
    const place = match.players.findIndex((player) => player.id === clue.seatId);
    return nextTurn({ ...match, clues: [...match.clues, clue] }, place + 1);
  }

  return { nextTurn, endTurn };
}
