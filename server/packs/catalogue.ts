import type { Language } from "../../common/protocol/vocabulary.ts";
import { knowledgeOf, type Knowledge } from "./knowledge.ts";
import { PackIndex } from "./pack-index.ts";
import type { Pack } from "./pack.ts";

/** What a computer player can learn from: only a pack with clues tells it anything. */
export function learn(indexes: PackIndex[], language: Language): Knowledge {
  const telling = indexes.filter(({ pack }) => pack.entries.some((entry) => entry.word.clues));
  return knowledgeOf(
    telling.flatMap(({ pack }) => pack.entries),
    language,
  );
}

/** The server's packs, indexed once for all of its rooms. */
export class Catalogue {
  private readonly packs: Pack[];
  private readonly indexes: Partial<Record<Language, PackIndex[]>> = {};
  private readonly learnt: Partial<Record<Language, Knowledge>> = {};

  constructor(packs: Pack[]) {
    this.packs = packs;
  }

  indexesIn(language: Language): PackIndex[] {
    return (this.indexes[language] ??= this.packs
      .filter((pack) => (pack.language ?? language) === language)
      .map((pack) => new PackIndex(pack, language)));
  }

  knowledgeIn(language: Language): Knowledge {
    return (this.learnt[language] ??= learn(this.indexesIn(language), language));
  }
}
