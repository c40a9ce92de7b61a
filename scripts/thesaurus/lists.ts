import { CLUE_SETS, peopleOf } from "../../bench/simulation/people.ts";
import { listUnder } from "../../server/packs/list-under.ts";
import { associationLines } from "../../server/packs/thesaurus.ts";
import { unit, type Vector } from "../../server/packs/vector.ts";
import { tellingParts } from "../../server/words/roots.ts";
import type { Entry } from "../../server/words/word.ts";
import { meanOf, plus, whitening } from "./vectors.ts";

// The vectors come from news and encyclopedias. The packs' clues teach them what words bring to mind at home.

/** How far a word is moved towards the lists that it is in. */
const PULL = 1.5;
/** In its own list, a word counts as so many clues. */
const OWN_WEIGHT = 4;

/** The stand-ins' pairs are left out, so that they still show how bots do with words that they have not studied. */
function listsOf(entries: Entry[]): string[][] {
  const tested = new Set(
    CLUE_SETS.flatMap((set) => peopleOf(set, entries).pairs).flatMap(({ word, twin }) => [word.text, twin?.text]),
  );
  const associations = new Map(associationLines().map(([word, ...others]) => [word, others]));
  return entries
    .flatMap(({ word, twin }) => (twin ? [word, twin] : [word]))
    .filter(({ text, clues = [] }) => clues.length > 0 && !tested.has(text))
    .map(({ text, clues = [] }) =>
      [...Array<string>(OWN_WEIGHT).fill(text), ...clues, ...(associations.get(text) ?? [])].flatMap((clue) =>
        tellingParts(clue, "en"),
      ),
    );
}

/** Each word's vector, drawn towards the lists that have the word in any form. */
export function taught(vectors: Map<string, Vector>, entries: Entry[], rootOf: (word: string) => string): Vector[] {
  const lists = listsOf(entries).map((list) => list.filter((word) => vectors.has(word)).map(rootOf));
  const whitened = whitening(lists.flatMap((list) => [...new Set(list)].flatMap((word) => vectors.get(word) ?? [])));
  const even = new Map(Array.from(vectors, ([word, vector]) => [word, whitened(vector)]));
  const gists = new Map<string, Vector[]>();
  for (const list of lists) {
    const gist = unit(meanOf(list.flatMap((word) => even.get(word) ?? [])));
    for (const word of list) listUnder(gists, word, gist);
  }
  return Array.from(even, ([word, vector]) => {
    const around = gists.get(rootOf(word)) ?? [];
    return unit(plus(vector, meanOf(around), (PULL * around.length) / (around.length + 1)));
  });
}
