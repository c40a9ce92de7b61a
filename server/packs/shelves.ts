import { PICTURES_PACK } from "../../common/protocol/vocabulary.ts";
import type { Need, PackIndex } from "./pack-index.ts";

/** The packs that one kind of game deals from. A tick on a pack of another shelf means nothing to it. */
interface Shelf {
  has(index: PackIndex, isOwn: boolean): boolean;
  /** Whether this one serves while none of the shelf's packs is ticked. */
  isUsual(packId: string): boolean;
}

const WORDS: Shelf = {
  has: (index) => index.holds("word"),
  isUsual: (packId) => packId !== PICTURES_PACK,
};

const DRAWINGS: Shelf = {
  has: (index, isOwn) => (isOwn ? index.holds("word") : index.pack.id === PICTURES_PACK),
  isUsual: (packId) => packId === PICTURES_PACK,
};

const QUESTIONS: Shelf = { has: (index) => index.holds("question"), isUsual: () => true };

const SHELVES: Record<Need, Shelf> = {
  word: WORDS,
  twin: WORDS,
  clues: WORDS,
  drawing: DRAWINGS,
  tracing: DRAWINGS,
  question: QUESTIONS,
};

export function shelfFor(need: Need): Shelf {
  return SHELVES[need];
}
