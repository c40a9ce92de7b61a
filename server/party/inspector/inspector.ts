import { mediumOf } from "../../../common/protocol/read-view.ts";
import { REMARK_GAP_MS } from "../../../common/protocol/remarks.ts";
import type { Phase, RemarkView } from "../../../common/protocol/view.ts";
import { seatIn, type Party } from "../party.ts";
import { inAnswers, onAnswers } from "./answers.ts";
import { inDrawing } from "./drawing.ts";
import { factsOf, type Facts } from "./facts.ts";
import { nextVariant, withNewMatch } from "./lines.ts";
import type { Memory, Planned } from "./memory.ts";
import type { Idea, Maybe, Occasion } from "./occasion.ts";
import { atPodium, atResult, onTie, onUnmasking } from "./outcomes.ts";
import { atChoice, atDeal, atGuess, inClues, inLobby, inTalk, inVote } from "./small-talk.ts";

// After every change the Inspector plans what he will say if nothing else happens, so he needs no timer. A remark
// counts as said once its time has passed. Until then the next change may drop it, and its line is not used up.

/** Each list is in the order that he would speak. */
const OCCASIONS: Record<Phase, (facts: Facts) => Maybe<Occasion>[]> = {
  lobby: inLobby,
  deal: atDeal,
  clues: (facts) => (mediumOf(facts.view) === "lines" ? inDrawing(facts) : [onUnmasking(facts), ...inClues(facts)]),
  writing: (facts) => [onUnmasking(facts)],
  turning: () => [],
  answers: inAnswers,
  placards: (facts) => [onAnswers(facts)],
  talk: (facts) => [onAnswers(facts), ...inTalk(facts)],
  fingers: (facts) => [onTie(facts)],
  vote: (facts) => [onTie(facts), ...inVote(facts)],
  reveal: (facts) => [onUnmasking(facts), onTie(facts)],
  choice: (facts) => [onUnmasking(facts), ...atChoice(facts)],
  guess: (facts) => [onUnmasking(facts), ...atGuess(facts)],
  result: atResult,
};

function withTimePassed(memory: Memory, now: number): Memory {
  const [first, ...planned] = memory.planned;
  if (!first || first.remark.at > now) return memory;
  const { remark, occasion } = first;
  const said = { ...memory.said, [remark.topic]: (memory.said[remark.topic] ?? 0) + 1 };
  return withTimePassed({ ...memory, last: remark, planned, said, covered: [...memory.covered, occasion] }, now);
}

function withChangeNoted(memory: Memory, before: Party, party: Party): Memory {
  if (party.matchNumber !== before.matchNumber) return withNewMatch(memory, before, party);
  const newcomer = party.seats !== before.seats && party.seats.find(({ id, left }) => !left && !seatIn(before, id));
  return newcomer ? { ...memory, newcomerId: newcomer.id } : memory;
}

/** Nothing, if it has no line left or names someone who has gone. */
function wordingOf({ topic, seatId, otherId, count = 0 }: Idea, party: Party): Omit<RemarkView, "at"> | null {
  const [name, other] = [seatId, otherId].map((id) => (id === undefined ? "" : seatIn(party, id)?.name));
  const variant = nextVariant(topic, party);
  if (variant === undefined || name === undefined || other === undefined) return null;
  return { topic, variant, name, other, count };
}

function planFor(party: Party, now: number): Pick<Memory, "planned" | "covered"> {
  const [facts, memory] = [factsOf(party), party.inspector];
  const [planned, covered]: [Planned[], string[]] = [[], [...memory.covered]];
  let freeAt = memory.last ? memory.last.at + REMARK_GAP_MS : 0;
  for (const occasion of facts.podium ? atPodium(facts) : OCCASIONS[facts.view.phase](facts)) {
    if (!occasion || covered.includes(occasion.id)) continue;
    const { id, ideas, after = 0, within = Infinity, by = Infinity } = occasion;
    const wording = ideas.map((idea) => idea && wordingOf(idea, party)).find(Boolean);
    if (!wording) continue;
    const kept = memory.planned.find((one) => one.occasion === id && one.remark.name === wording.name);
    const due = kept?.due ?? now + after;
    const at = Math.max(due, freeAt, now);
    if (at > due + within) covered.push(id);
    else if (at <= by) {
      planned.push({ remark: { at, ...wording }, occasion: id, due });
      freeAt = at + REMARK_GAP_MS;
    }
  }
  return { planned, covered };
}

/** The step that follows every change to a party. */
export function withRemarks(before: Party, party: Party, now: number): Party {
  const inspector = withChangeNoted(withTimePassed(party.inspector, now), before, party);
  if (!party.guards.inspector || party.clock.paused)
    return { ...party, inspector: { ...inspector, planned: [], newcomerId: "" } };
  return { ...party, inspector: { ...inspector, ...planFor({ ...party, inspector }, now) } };
}

/** What he last said, and then what he plans to. */
export function remarksOf({ inspector: { last, cutOffAt, planned }, guards }: Party): RemarkView[] {
  const said = last && last.at !== cutOffAt ? [last] : [];
  return guards.inspector ? [...said, ...planned.map(({ remark }) => remark)] : [];
}
