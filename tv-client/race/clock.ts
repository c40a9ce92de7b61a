import { pointColumns } from "../../common/present/race.ts";
import { standings } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";

// Where the standings have got to, by the server's clock alone, so that every screen shows the same.

export const MOST_COLUMNS = 4;
/** With more players than this, ledgers show everyone, and only the first few race. */
export const MOST_LANES = 8;
export const CROWD_LANES = 7;
export const LEDGER_PAGE = 20;
export const LANDING_MS = 240;
export const RUN_MS = 1500;
const [FIRST_COLUMN_AT, COLUMN_GAP, MARKS_MS] = [700, 600, 300];
const [READING_MS, TURN_MS] = [1600, 7000];

export interface RaceMoment {
  /** The page of the ledgers that is up, or null for the race. */
  ledger: number | null;
  /** For each column, from 0 before it drops to 1 once it has landed. */
  landed: number[];
  /** From 0 on the old scores to 1 on the new. */
  run: number;
}

const share = (ms: number, of: number): number => Math.min(1, Math.max(0, ms / of));

export interface RacePlan {
  players: number;
  columns: number;
}

export function racePlan(view: PartyView): RacePlan {
  const seats = standings(view);
  return { players: seats.length, columns: pointColumns(seats, MOST_COLUMNS).length };
}

/** A crowd sees its points land in the ledgers, then the race, and from then on each in turn. */
export function raceMoment({ players, columns }: RacePlan, elapsed: number): RaceMoment {
  const pages = players > MOST_LANES ? Math.ceil(players / LEDGER_PAGE) : 0;
  const allLandedAt = FIRST_COLUMN_AT + columns * COLUMN_GAP;
  const raceAt = pages > 0 ? allLandedAt + READING_MS : 0;
  const runAt = Math.max(allLandedAt, raceAt + MARKS_MS) + MARKS_MS;
  const turn = elapsed < raceAt ? 1 : Math.floor((elapsed - raceAt) / TURN_MS) % (pages + 1);
  return {
    ledger: pages > 0 && turn > 0 ? turn - 1 : null,
    landed: Array.from({ length: columns }, (_, index) =>
      share(elapsed - FIRST_COLUMN_AT - index * COLUMN_GAP, LANDING_MS),
    ),
    run: share(elapsed - runAt, RUN_MS),
  };
}
