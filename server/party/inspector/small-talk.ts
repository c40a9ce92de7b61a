import type { Topic } from "../../../common/protocol/remarks.ts";
import type { Facts } from "./facts.ts";
import { LIMITS } from "../../../common/protocol/limits.ts";
import { oddIdsIn, streakOf, timesThat, wasWronged } from "./history.ts";
import { about, only, type Idea, type Maybe, type Occasion } from "./occasion.ts";

// From the lobby to the vote. Most of it keeps clear of the end of a wait, so as not to hold up what follows.

const LONG_CLUE = 25;
/** A table that has played more matches than this needs no rules explained. */
const LEARNING_MATCHES = 2;

const rule = (topic: Topic, facts: Facts): Maybe<Idea> => facts.matchNumber <= LEARNING_MATCHES && about(topic);

/** Only the last person to be waited for is named, and only once a match. */
export function hurry(topic: Topic, { players, deadline }: Facts, after: number): Maybe<Occasion> {
  const slow = only(players.filter(({ awaited }) => awaited));
  const by = deadline > 0 ? deadline - 3000 : undefined;
  return slow && !slow.bot && { id: `slow ${slow.id}`, ideas: [about(topic, slow.id)], after, by };
}

export function arrival({ seats, newcomerId: id, view }: Facts): Maybe<Occasion> {
  const seat = seats.find((one) => one.id === id);
  const greetings = seat?.bot
    ? [about("bot-arrival", id)]
    : [seats.length === 1 && about("first-in", id), about("arrival", id)];
  const ideas = view.phase === "lobby" ? greetings : [about("latecomer", id)];
  return seat && { id: `arrival ${id}`, ideas, after: 800, within: 15_000 };
}

export function inLobby(facts: Facts): Maybe<Occasion>[] {
  const { length } = facts.seats;
  const topic = length < LIMITS.fewestPlayers ? "too-few" : "lobby-wait";
  return [arrival(facts), length > 0 && { id: topic, ideas: [about(topic)], after: 35_000 }];
}

/** What must be said of a case, even if the cards are read before he gets to it. */
export function briefing({ view, players, night, howTo }: Facts): Maybe<Occasion>[] {
  const { game, twist } = view;
  const judge = players.find(({ power }) => power === "judge");
  const isTold = twist !== "" && twist !== "mime" && twist !== "paranoia";
  return [
    isTold && { id: `twist ${twist}`, ideas: [about(`twist-${twist}`, judge?.id)], after: 1800 },
    night && night.number === night.cases && { id: "last case", ideas: [about("last-case")], after: 1000 },
    howTo && { id: "game", ideas: [about(`rules-${game}`)], after: 1000 },
  ];
}

export function atDeal(facts: Facts): Maybe<Occasion>[] {
  const { night, earlier, matchNumber } = facts;
  const lastOddId = only(oddIdsIn(earlier.at(-1)));
  const opening = [
    (night?.number ?? matchNumber) === 1 && about("first-case"),
    night && (night.number - 1) * 2 === night.cases && about("halfway"),
    streakOf("impostors", earlier) === 2 && about("cold-streak"),
    earlier.length % 2 === 1 && lastOddId && about("last-odd", lastOddId),
    about("new-case"),
  ];
  const briefs = briefing(facts);
  return [
    ...briefs,
    !briefs.some(Boolean) && { id: "opening", ideas: opening, after: 1000 },
    hurry("hurry-card", facts, 15_000),
  ];
}

function onLastClue({ view: { clues, round } }: Facts): Maybe<Occasion> {
  const clue = clues.at(-1);
  if (clue?.round !== round) return null;
  const { seatId, text } = clue;
  const same = text && clues.find((one) => one.seatId !== seatId && one.text.toLowerCase() === text.toLowerCase());
  const ideas = [
    clue.passed && about("passed", seatId),
    same && about("same-clue", same.seatId, seatId),
    text.length >= LONG_CLUE && text.includes(" ") && about("long-clue", seatId),
  ];
  return { id: `clue ${clues.length}`, ideas, after: 500, within: 6000 };
}

export function inClues(facts: Facts): Maybe<Occasion>[] {
  const { view, players, duration } = facts;
  const { round, speakerId } = view;
  const spoken = view.clues.filter((clue) => clue.round === round);
  const mime = players.find(({ id, power }) => power === "mime" && !spoken.some(({ seatId }) => seatId === id));
  const isFirst = spoken.length === 0;
  const opening = round > 1 ? about("new-round") : about("first-speaker", speakerId);
  return [
    ...(round === 1 ? briefing(facts) : []),
    mime && { id: `mime ${round}`, ideas: [about("mime", mime.id)], after: 500 },
    onLastClue(facts),
    spoken.length < 2 && { id: "clues", ideas: [rule("rules-clues", facts)], after: 500 },
    isFirst && { id: `round ${round}`, ideas: [opening], after: 500, within: 3000 },
    arrival(facts),
    hurry("hurry-clue", facts, Math.min(18_000, duration * 0.6 || Infinity)),
  ];
}

function onPointing({ players, earlier, view }: Facts): Maybe<Idea>[] {
  const fingers = players.map(({ id }) => ({ id, count: players.filter(({ pointsAt }) => pointsAt === id).length }));
  const count = Math.max(...fingers.map((one) => one.count));
  const leader = count >= (view.order.length > 4 ? 3 : 2) && only(fingers.filter((one) => one.count === count));
  const duellist = players.find(({ id, pointsAt }) =>
    players.some((one) => one.id === pointsAt && one.pointsAt === id),
  );
  return [
    leader && timesThat(wasWronged, leader.id, earlier) > 0 && about("pointed-again", leader.id),
    leader && { topic: "pile-on", seatId: leader.id, count },
    duellist && about("mutual", duellist.id, duellist.pointsAt),
  ];
}

export function inTalk(facts: Facts): Maybe<Occasion>[] {
  const { view, players, deadline } = facts;
  const by = deadline - 4000;
  const isQuiet = players.every(({ pointsAt }) => pointsAt === "");
  return [
    { id: "talk", ideas: [facts.hasBallots && rule("rules-talk", facts)], after: 500, by },
    { id: `pointing ${view.round}`, ideas: onPointing(facts), after: 2000, by },
    isQuiet && { id: `quiet ${view.round}`, ideas: [about("no-pointing")], after: 15_000, by },
    arrival(facts),
  ];
}

export function inVote(facts: Facts): Maybe<Occasion>[] {
  const { view, players } = facts;
  const slow = players.filter(({ awaited, bot }) => awaited && !bot);
  return [
    view.ballotsCast === 0 && { id: "vote", ideas: [rule("rules-vote", facts)], after: 500, within: 2000 },
    slow.length > 1 && { id: `votes ${view.round}`, ideas: [about("hurry-votes")], after: 25_000 },
    hurry("hurry-vote", facts, 12_000),
  ];
}

export function atChoice({ view, players, deadline }: Facts): Maybe<Occasion>[] {
  const chooser = players.find(({ awaited }) => awaited);
  const ideas = [about(view.twist === "judge" ? "judge" : "avenger", chooser?.id)];
  return [chooser && !chooser.bot && { id: `choice ${view.round}`, ideas, after: 3000, by: deadline - 4000 }];
}

export function atGuess(facts: Facts): Maybe<Occasion>[] {
  return [hurry("hurry-guess", facts, 25_000)];
}
