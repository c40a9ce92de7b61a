import type { NamedSeat } from "../../../common/protocol/read-view.ts";
import type { MatchRecord } from "../record.ts";
import type { Facts, Score } from "./facts.ts";
import { gotAway, oddIdsIn, streakOf, timesThat, wasCaught, wasWronged } from "./history.ts";
import { about, only, type Idea, type Maybe, type Occasion } from "./occasion.ts";

// What the votes came to. These come before any small talk, and wait for their turn rather than be let go.

/** The line of a tie would hold up that of the Judge's ruling. */
export function onTie({ view }: Facts): Maybe<Occasion> {
  const isTied = view.phase === "vote" ? view.revote : view.moment === "tie" && !view.revote && view.twist !== "judge";
  return isTied && { id: `tie ${view.round}`, ideas: [about("tie")], after: 600, within: 3000 };
}

/** Everyone who is still in play voted for this one. */
function wasUnanimous({ view }: Facts, { id }: NamedSeat): boolean {
  const against = view.ballots.filter(({ suspectId }) => suspectId === id).length;
  return view.twist !== "ghosts" && against >= Math.max(3, view.order.length);
}

function onPlayerOut(facts: Facts, player: NamedSeat): Maybe<Idea>[] {
  const { id, outBy } = player;
  if (player.jested) return [about("jester", id)];
  if (outBy === "lover" || outBy === "avenger") return [about(outBy === "lover" ? "lover" : "avenged", id)];
  const topic = player.side === "odd" ? "caught" : "wronged";
  // With one vote, the result follows an innocent's unmasking at once. There is time for one line, so they take turns.
  const leavesItToResult = topic === "wronged" && !facts.hasRounds && facts.matchNumber % 2 === 0;
  return [
    timesThat(topic === "caught" ? wasCaught : wasWronged, id, facts.earlier) > 0 && about(`${topic}-again`, id),
    wasUnanimous(facts, player) && about(`${topic}-by-all`, id),
    !leavesItToResult && about(topic, id),
  ];
}

/** It is offered until the next round's clues are over, or the guess has been made. */
export function onUnmasking(facts: Facts): Maybe<Occasion> {
  const { view, players } = facts;
  const out = view.events.findLast(({ kind }) => kind === "out");
  const player = players.find(({ id }) => id === out?.seatId);
  const roundsAgo = view.round - (out?.round ?? 0);
  const isRecent = roundsAgo === 0 || (roundsAgo === 1 && view.phase === "clues");
  const hasGuessed = view.guess.seatId === player?.id;
  if (!player || !isRecent || hasGuessed) return null;
  return { id: `out ${player.id}`, ideas: onPlayerOut(facts, player), after: 1000 };
}

function onOddWin({ view, earlier, hasBallots }: Facts, { players, ending }: MatchRecord): Maybe<Idea>[] {
  if (ending === "right-guess") return [about("stolen", view.guess.seatId), about("odd-wins")];
  const bluffers = players.filter(gotAway);
  const practised = bluffers.find(({ id }) => timesThat(gotAway, id, earlier) > 0);
  const unnamed = hasBallots && bluffers.find(({ named }) => named === 0);
  const sharp = only(players.filter(({ hits }) => hits > 0));
  const again = bluffers.find(({ id }) => oddIdsIn(earlier.at(-1)).includes(id));
  return [
    ending === "second-tie" && about("second-tie"),
    practised && about("escaped-again", practised.id),
    again && about("odd-again", again.id),
    sharp?.side === "table" && about("lone-eye", sharp.id),
    unnamed && about("unsuspected", unnamed.id),
    bluffers[0] && about("escaped", bluffers[0].id),
    about("odd-wins"),
  ];
}

function onTableWin({ view, earlier }: Facts, record: MatchRecord): Maybe<Idea>[] {
  const again = oddIdsIn(record).find((id) => oddIdsIn(earlier.at(-1)).includes(id));
  return [
    streakOf("table", earlier) === 2 && about("table-streak"),
    again && about("odd-again", again),
    record.ending === "wrong-guess" && view.guess.text && about("wrong-guess", view.guess.seatId),
    about("table-wins"),
  ];
}

function onEnding(facts: Facts, record: MatchRecord): Maybe<Idea>[] {
  const { ending } = record;
  if (ending === "paranoia" || ending === "nobody-accused") return [about(ending)];
  if (facts.view.winner === "void") return [about("void")];
  return facts.view.winner === "table" ? onTableWin(facts, record) : onOddWin(facts, record);
}

function bestBy(scores: Score[], value: (score: Score) => number): string[] {
  const best = Math.max(...scores.map(value));
  return scores.filter((score) => value(score) === best).map(({ id }) => id);
}

function onStandings(scores: Score[], casesLeft: number): Maybe<Idea>[] {
  const leaderId = only(bestBy(scores, ({ now }) => now));
  const lastId = only(bestBy(scores, ({ now }) => -now));
  const hasStayed = leaderId === only(bestBy(scores, ({ before }) => before));
  return [
    casesLeft === 1 && about("before-last"),
    leaderId ? !hasStayed && about("new-leader", leaderId) : about("level-top"),
    casesLeft % 2 === 0 && lastId && about("trailing", lastId),
    leaderId && hasStayed && about("still-leads", leaderId),
    lastId && about("trailing", lastId),
  ];
}

export function atResult(facts: Facts): Maybe<Occasion>[] {
  const { record, night, view } = facts;
  if (!record) return [];
  const result = { id: `result ${record.ending}`, ideas: onEnding(facts, record), after: 1800 };
  if (!night?.showsStandings) return [view.winner !== "void" && onUnmasking(facts), result];
  const casesLeft = night.cases - night.number;
  return [
    record.ending !== "innocent-out" && result,
    // Not before the race has been run, and the last one is for the podium to tell.
    casesLeft > 0 && { id: "standings", ideas: onStandings(facts.scores(), casesLeft), after: 4500 },
  ];
}

export function atPodium(facts: Facts): Maybe<Occasion>[] {
  const scorers = facts.scores().filter(({ now }) => now > 0);
  const winners = bestBy(scorers, ({ now }) => now);
  const records = facts.record ? [...facts.earlier, facts.record] : facts.earlier;
  const wronged = facts.seats.find(({ id }) => timesThat(wasWronged, id, records) > 1);
  const crowning = winners.length > 1 ? about("champions") : winners[0] && about("champion", winners[0]);
  return [
    { id: "champion", ideas: [crowning], after: 3000 },
    wronged && { id: "apology", ideas: [about("most-wronged", wronged.id)], after: 3000 },
    { id: "goodnight", ideas: [about("goodnight")], after: 30_000 },
  ];
}
