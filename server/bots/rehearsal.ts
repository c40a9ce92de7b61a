import { BLANK_VIEW } from "../../common/protocol/blank.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import type { Knowledge } from "../packs/knowledge.ts";
import type { Deal } from "../packs/topics.ts";
import type { Chance } from "../rules/chance.ts";
import { Work, type Steps } from "../slices.ts";
import { isRude } from "../words/filter.ts";
import { isAmongCommonest, isProperName } from "../words/lexicon.ts";
import { withEnglish } from "../words/rude-words.ts";
import { commonTriples } from "./babble.ts";
import { chooseSuspect } from "./ballot.ts";
import { chooseClue } from "./clue.ts";
import { fitOf, readingOf } from "./fit.ts";
import { hunch } from "./hunch.ts";
import { ideasFor } from "./ideas.ts";
import { situationOf } from "./situation.ts";

// Until its code is compiled and the filter's lists are read, a bot's move takes ten times as long. So that no party
// waits for that, the first bot in each language plays a few made-up rounds, a small step at a time.

const MATCHES = 12;
const SEATS = ["a", "b", "c", "d"];

const middling: Chance = (bound) => Math.floor(bound / 2);

/** Each round has one more twin among the cards, so that every kind of table is tried. */
function viewAfter(round: number, { word, twin }: Deal): PartyView {
  const clues = Array.from({ length: round * SEATS.length }, (_, at) => ({
    seatId: SEATS[at % SEATS.length] ?? "",
    round: 1 + Math.floor(at / SEATS.length),
    lap: 1,
    text: ((at === 0 ? twin : word).clues[at] ?? twin).text,
    passed: false,
    struck: false,
    answerId: "",
  }));
  const settings = { ...BLANK_VIEW.settings, botSkill: "sharp" as const };
  const rules = { ...BLANK_VIEW.rules, cards: { word: SEATS.length, twin: round - 1, blank: 1 } };
  return { ...BLANK_VIEW, round, clues, settings, rules };
}

function* playing(deal: Deal, round: number, knowledge: Knowledge): Steps<void> {
  const isFit = (text: string): boolean => !isRude(text, knowledge.language);
  const view = viewAfter(round, deal);
  for (const { text } of view.clues) {
    yield void isFit(text);
    yield void fitOf(readingOf(text, knowledge), deal.word, knowledge);
  }
  yield void ideasFor(deal.word, () => true, knowledge);
  yield void hunch(situationOf(view, "", knowledge), knowledge, middling);
  for (const ownWord of [deal.word.text, deal.twin.text, ""]) {
    const situation = situationOf(view, "", knowledge);
    situation.ownWord = ownWord;
    yield void chooseSuspect(situation, SEATS, knowledge, middling);
    yield void chooseClue(situation, knowledge, middling, isFit);
  }
}

function* rehearsing(knowledge: Knowledge): Steps<void> {
  // The filter turns to these lists only for the odd word, which might not come up below.
  for (const language of withEnglish(knowledge.language)) {
    yield void isProperName("any", language);
    yield void isAmongCommonest(1, "any", language);
  }
  if (!knowledge.thesaurus) yield* commonTriples(knowledge.language).shared();
  const stride = Math.ceil(knowledge.deals.length / MATCHES);
  for (const [number, deal] of knowledge.deals.filter((_, at) => at % stride === 0).entries())
    yield* playing(deal, 1 + (number % 3), knowledge);
}

const rehearsals: Partial<Record<Language, Work<void>>> = {};

export function rehearsal(knowledge: Knowledge): Work<void> {
  return (rehearsals[knowledge.language] ??= new Work(rehearsing(knowledge)));
}
