import type { Ballot } from "./stages.ts";

/** The ballots against each suspect, biggest pile first. Equal piles keep the order of `suspectIds`. */
function pilesOf(ballots: Ballot[], suspectIds: string[]): Ballot[][] {
  return suspectIds
    .map((id) => ballots.filter((ballot) => ballot.suspectId === id))
    .toSorted((a, b) => b.length - a.length);
}

export function leadersOf(ballots: Ballot[], candidates: string[]): string[] {
  const piles = pilesOf(ballots, candidates);
  return piles.filter((pile) => pile.length === piles[0]?.length).flatMap((pile) => pile[0]?.suspectId ?? []);
}

/**
 * The order that keeps the outcome open longest: every pile grows a layer at a time, so the leader pulls away only
 * when the others have run out. Within a layer the order is the line-up's, which says nothing of who is ahead.
 */
export function inSuspenseOrder(ballots: Ballot[], candidates: string[]): Ballot[] {
  const piles = candidates.map((id) => ballots.filter((ballot) => ballot.suspectId === id));
  return ballots.flatMap((_, layer) => piles.flatMap((pile) => pile[layer] ?? []));
}

/** How many of these ballots can be shown while those still to come could change the outcome. */
export function ballotsBeforeDecider(ballots: Ballot[], candidates: string[]): number {
  const isSettled = (shown: number): boolean => {
    const [first = [], second = []] = pilesOf(ballots.slice(0, shown), candidates);
    return first.length - second.length > ballots.length - shown;
  };
  let shown = 0;
  while (shown + 1 < ballots.length && !isSettled(shown + 1)) shown += 1;
  return shown;
}
