import type { Knowledge } from "../packs/knowledge.ts";
import { termOf, type Term, type Topic } from "../packs/topics.ts";
import { dot } from "../packs/vector.ts";
import { best } from "./draw.ts";
import { fitOf, readingOf } from "./fit.ts";
import { FITS } from "./tuning.ts";

// Clues for a word whose pack lists none, or whose listed clues have all been said.

const [NEAREST_WORDS, NEAREST_TOPICS, MOST_WEIGHED, MOST_IDEAS] = [30, 8, 70, 10];
/** A word that the packs use as a clue is likelier to be one that people would say. */
const FAMILIAR = 1.5;
/** Two spellings of one word are at least this near. */
const SAME_MEANING = 0.4;

function fromTable(topic: Topic, isFresh: (key: string) => boolean, { thesaurus, language }: Knowledge): Term[] {
  const { gist, roots } = topic;
  if (!thesaurus || !gist) return [];
  const { sayable } = thesaurus.vocabulary;
  const linked = roots
    .flatMap((root) => thesaurus.linksOf(root))
    .filter((word) => sayable.has(thesaurus.vocabulary.exactRow(word) ?? -1));
  const nearest = thesaurus.sayableNear(gist).filter(isFresh).slice(0, NEAREST_WORDS);
  return [...linked.slice(0, NEAREST_WORDS / 2), ...nearest].map((word) => termOf(word, language, thesaurus));
}

/** The clues of the words most like this one, those that most of them share first. */
function fromPacks(topic: Topic, { topicsByClue }: Knowledge): Term[] {
  const likeness = new Map<Topic, number>();
  for (const { key } of [topic, ...topic.clues]) {
    const listers = topicsByClue.get(key) ?? [];
    for (const other of listers) likeness.set(other, (likeness.get(other) ?? 0) + 1 / Math.sqrt(listers.length));
  }
  const alike = best(
    likeness.keys(),
    (other) => (other.key === topic.key ? 0 : (likeness.get(other) ?? 0)),
    NEAREST_TOPICS,
  );
  const clues = alike.flatMap((other) => other.clues);
  const uses = new Map<string, number>();
  for (const { key } of clues) uses.set(key, (uses.get(key) ?? 0) + 1);
  return clues.toSorted((a, b) => (uses.get(b.key) ?? 0) - (uses.get(a.key) ?? 0));
}

/** "Sandy" and "sandcastle" are too near to "sand" to be fair, though the rules would allow them. */
function sharesLetters({ key }: Term, { roots }: Topic): boolean {
  return roots.some(
    (root) =>
      root.length > 2 &&
      key.length > 2 &&
      (key.includes(root) || root.includes(key) || key.slice(0, 5) === root.slice(0, 5)),
  );
}

const consonantsOf = ({ key }: Term): string => key.replace(/[aeiouy]/g, "");

/** "Tire" for "tyre", or "sang" for "sing", is the word itself. */
function isRespelling(term: Term, topic: Topic): boolean {
  if (!term.vector || !topic.vector || consonantsOf(term) !== consonantsOf(topic)) return false;
  return dot(term.vector, topic.vector) > SAME_MEANING;
}

/** Best first. Those that suit the word only loosely are given where there is nothing better. */
export function ideasFor(topic: Topic, isFresh: (key: string) => boolean, knowledge: Knowledge): Term[] {
  const { topicsByKey, topicsByClue } = knowledge;
  const elsewhere = (topicsByKey.get(topic.key) ?? []).slice(0, 2).flatMap(({ clues }) => clues);
  const listers = (topicsByClue.get(topic.key) ?? []).slice(0, NEAREST_TOPICS);
  const all = [...elsewhere, ...listers, ...fromTable(topic, isFresh, knowledge), ...fromPacks(topic, knowledge)];
  const fresh = all.filter(
    (term) =>
      [term.key, ...term.roots].every(isFresh) &&
      !sharesLetters(term, topic) &&
      !isRespelling(term, topic) &&
      !topic.twinNames.includes(term.key),
  );
  const scored = [...new Map(fresh.map((term) => [term.key, term])).values()].slice(0, MOST_WEIGHED).map((term) => {
    const reading = readingOf(term.text, knowledge);
    const fit = fitOf(reading, topic, knowledge);
    return { term, fit, score: fit + (reading.senses.some(({ company }) => company.length > 0) ? FAMILIAR : 0) };
  });
  const sorted = scored.toSorted((a, b) => b.score - a.score);
  const fitting = sorted.filter(({ fit }) => fit >= FITS);
  return (fitting.length > 0 ? fitting.slice(0, MOST_IDEAS) : sorted.slice(0, 3)).map(({ term }) => term);
}
