import type { Language } from "../../common/protocol/vocabulary.ts";
import { Work } from "../slices.ts";
import { learning, type Knowledge } from "./knowledge.ts";
import { PackIndex } from "./pack-index.ts";
import type { Pack } from "./pack.ts";

/** The server's packs, indexed once for all of its rooms. */
export class Catalogue {
  private readonly packs: Pack[];
  private readonly indexes: Partial<Record<Language, PackIndex[]>> = {};
  private readonly learnt: Partial<Record<Language, Work<Knowledge>>> = {};

  constructor(packs: Pack[]) {
    this.packs = packs;
  }

  packsIn(language: Language): Pack[] {
    return this.packs.filter((pack) => (pack.language ?? language) === language);
  }

  indexesIn(language: Language): PackIndex[] {
    return (this.indexes[language] ??= this.packsIn(language).map((pack) => new PackIndex(pack, language)));
  }

  knowledgeIn(language: Language): Work<Knowledge> {
    return (this.learnt[language] ??= new Work(learning(this.packsIn(language), language)));
  }
}
