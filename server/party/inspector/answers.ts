import type { ClueView } from "../../../common/protocol/view.ts";
import type { Facts } from "./facts.ts";
import { about, only, type Idea, type Maybe, type Occasion } from "./occasion.ts";
import { briefing, hurry } from "./small-talk.ts";

// He goes by the placards alone, so whoever he teases is as likely to be the odd one as their answer makes them.

/** A number stands out where it is more than twice the nearest, and by more than this. */
const LEAST_GAP = 2;

export function inAnswers(facts: Facts): Maybe<Occasion>[] {
  return [...briefing(facts), hurry("hurry-answer", facts, 20_000)];
}

function onNumbers(given: ClueView[]): Maybe<Idea>[] {
  const ranked = given
    .map(({ seatId, text }) => ({ seatId, count: Number(text) }))
    .toSorted((a, b) => a.count - b.count);
  const [[lowest, low], [high, highest]] = [ranked, ranked.slice(-2)];
  if (!lowest || !low || !high || !highest || ranked.length < 3) return [];
  return [
    highest.count > high.count * 2 + LEAST_GAP && { topic: "high-answer", ...highest },
    low.count > lowest.count * 2 + LEAST_GAP && { topic: "low-answer", ...lowest },
  ];
}

function onNames(given: ClueView[], everyone: string[]): Maybe<Idea>[] {
  const piles = everyone.map((seatId) => ({ seatId, count: given.filter((one) => one.answerId === seatId).length }));
  const most = Math.max(...piles.map(({ count }) => count));
  const [famous, frank] = [
    only(piles.filter(({ count }) => count === most)),
    only(given.filter((one) => one.answerId === one.seatId)),
  ];
  return [most > 2 && famous && { topic: "named-most", ...famous }, frank && about("named-self", frank.seatId)];
}

/** Once the table has had a moment to read the question. */
export function onAnswers({ view: { question, clues, order } }: Facts): Maybe<Occasion> {
  if (!question) return null;
  const given = clues.filter(({ passed }) => !passed);
  const blank = only(clues.filter(({ passed }) => passed));
  const ideas = given.some(({ answerId }) => answerId) ? onNames(given, order) : onNumbers(given);
  return {
    id: "answers",
    ideas: [...ideas, blank && about("blank-answer", blank.seatId), about("answers-shown")],
    after: 3000,
  };
}
