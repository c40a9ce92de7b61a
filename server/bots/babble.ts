import type { Knowledge } from "../packs/knowledge.ts";
import { Work, type Steps } from "../slices.ts";
import { LANGUAGE_RULES } from "../words/languages.ts";
import { listFromPackage, perLanguage } from "../words/lexicon.ts";
import { partsIn, tellingParts, triplesIn } from "../words/roots.ts";

/** Real words have few runs of letters that other words lack. */
const STRANGE_TRIPLES = 0.4;
const COMMON_WORDS = 10_000;
/** "Zzz", "mmm" and "ooooh" are spelled like no word, and are fair clues. */
const NOISE = /^(?:z+|(?:h|yu)?m+|[ao]+h+|[bg]r+|ps+t|sh+)$/;

/** With no table of words, the packs' few clues are too small a sample of how a language is spelled. */
export const commonTriples = perLanguage((language) => {
  function* gathering(): Steps<Set<string>> {
    const triples = new Set<string>();
    for (const word of listFromPackage(LANGUAGE_RULES[language].commonWords, COMMON_WORDS)) {
      for (const triple of partsIn(word, language).flatMap(triplesIn)) triples.add(triple);
      yield;
    }
    return triples;
  }
  return new Work(gathering());
});

/** Whether a clue that a bot does not know is no word at all. */
export function isBabble(text: string, { language, thesaurus, triples, deals }: Knowledge): boolean {
  // Digits alone, emoji, signs such as "£" and other scripts may mean something that a bot cannot read.
  if (!/[\p{L}\p{N}\p{So}\p{Sc}\p{Sm}%]/u.test(text)) return true;
  const all = tellingParts(text, language)
    .filter((part) => /^[a-z]{3,}$/.test(part) && !NOISE.test(part))
    .flatMap(triplesIn);
  const common = thesaurus ? null : commonTriples(language).now();
  const strange = all.filter((triple) => !triples.has(triple) && !common?.has(triple)).length;
  return deals.length > 0 && strange > 1 && strange >= STRANGE_TRIPLES * all.length;
}
