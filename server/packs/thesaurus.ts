import { readFileSync } from "node:fs";
import { Work, type Steps } from "../slices.ts";
import { shorterForms, slipsOf, tellingParts } from "../words/roots.ts";
import { blend, dot, unpacked, type Vector } from "./vector.ts";

// The table of English in packs/thesaurus/, whose README.md gives the format. It is read once, when first needed.

export const SAYABLE = "*";
export const END_OF_LINKS = 0xffff;

/** "Waves" is a form of "wave", and "news" is no form of "new". */
const SAME_WORD = 0.35;
/** Any shorter string is one slip away from some word. */
const SHORTEST_MISSPELT = 6;
/** A word that is no nearer than this is not worth a closer look. */
const UNRELATED = 0.22;
const WORDS_A_STEP = 1000;

// This file is two folders deep both in the source and in the build.
const FOLDER = "../../packs/thesaurus/";
const read = (name: string): Buffer => readFileSync(new URL(FOLDER + name, import.meta.url));

/** Each is a word, and then what it brings to mind. */
export function associationLines(): string[][] {
  return read("associations.txt")
    .toString()
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(" "));
}

export class Vocabulary {
  /** Commonest first. */
  readonly words: string[] = [];
  /** The rows of everyday words that are fit for children. */
  readonly sayable = new Set<number>();
  private readonly rows = new Map<string, number>();

  *read(): Steps<Vocabulary> {
    for (const [line] of read("words.txt").toString().matchAll(/.+/g)) {
      const [word, row] = [line.replace(SAYABLE, ""), this.words.length];
      if (word !== line) this.sayable.add(row);
      this.rows.set(word, row);
      this.words.push(word);
      if (row % WORDS_A_STEP === 0) yield;
    }
    return this;
  }

  exactRow(word: string): number | undefined {
    return this.rows.get(word);
  }

  /** Of the word, or else of one that it is a form of. */
  rowOf(word: string): number | undefined {
    return this.rows.get(word) ?? this.rows.get(shorterForms(word).find((form) => this.rows.has(form)) ?? "");
  }

  knows(text: string): boolean {
    const parts = tellingParts(text, "en");
    return parts.length > 0 && parts.every((part) => this.rowOf(part) !== undefined);
  }

  /** What an unknown word may have been meant as: a slip mended, or two words run together. */
  meantBy(word: string): string[] {
    if (word.length < SHORTEST_MISSPELT) return [];
    const mended = this.words[Math.min(...slipsOf(word).map((slip) => this.rows.get(slip) ?? Infinity))];
    if (mended) return [mended];
    const splits = Array.from({ length: word.length - 5 }, (_, at) => [word.slice(0, at + 3), word.slice(at + 3)]);
    return splits.find((halves) => halves.every((half) => this.sayable.has(this.rowOf(half) ?? -1))) ?? [];
  }
}

export class Thesaurus {
  readonly vocabulary: Vocabulary;
  private readonly table: Uint8Array;
  private readonly links: Uint16Array;
  private readonly linkStarts: Uint32Array;
  /** Only the sayable words are kept unpacked, since a search for a clue goes through all of them. */
  private readonly sayable: { word: string; vector: Vector }[] = [];
  private readonly vectors = new Map<number, Vector>();
  private readonly associations = new Map<string, string[]>();

  constructor(vocabulary: Vocabulary, table: Uint8Array, links: Uint16Array, linkStarts: Uint32Array) {
    this.vocabulary = vocabulary;
    this.table = table;
    this.links = links;
    this.linkStarts = linkStarts;
  }

  vectorAt(row: number): Vector {
    return this.vectors.get(row) ?? unpacked(this.table, row);
  }

  keep(row: number): void {
    const vector = this.vectorAt(row);
    this.vectors.set(row, vector);
    this.sayable.push({ word: this.vocabulary.words[row] ?? "", vector });
  }

  /** The everyday words that mean something like this, nearest first. */
  sayableNear(meaning: Vector): string[] {
    const found: { word: string; near: number }[] = [];
    for (const { word, vector } of this.sayable) {
      const near = dot(vector, meaning);
      if (near > UNRELATED) found.push({ word, near });
    }
    return found.toSorted((a, b) => b.near - a.near).map(({ word }) => word);
  }

  associate([word = "", ...others]: string[]): void {
    const root = this.rootOf(word);
    this.associations.set(root, [...(this.associations.get(root) ?? []), ...others.map((other) => this.rootOf(other))]);
  }

  /** Whether the one root is among the looser things that people say of the other. */
  bringsToMind(root: string, other: string): boolean {
    return this.associations.get(root)?.includes(other) ?? false;
  }

  vectorOf(parts: string[]): Vector | null {
    const rows = parts.flatMap((part) => this.vocabulary.rowOf(part) ?? []);
    const [only] = rows;
    return only !== undefined && rows.length === 1 ? this.vectorAt(only) : blend(rows.map((row) => this.vectorAt(row)));
  }

  /** "Swimming" is "swim". */
  rootOf(word: string): string {
    const own = this.vocabulary.exactRow(word);
    const isRoot = (form: string): boolean => {
      const row = this.vocabulary.exactRow(form);
      return row !== undefined && (own === undefined || dot(this.vectorAt(row), this.vectorAt(own)) > SAME_WORD);
    };
    const root = shorterForms(word).find(isRoot);
    return root ? this.rootOf(root) : word;
  }

  /** The words that a dictionary uses to explain this one, nearest first. */
  linksOf(word: string): string[] {
    const row = this.vocabulary.rowOf(word);
    if (row === undefined) return [];
    const linked: string[] = [];
    for (let at = this.linkStarts[row] ?? 0; this.links[at] !== END_OF_LINKS; at += 1)
      linked.push(this.vocabulary.words[this.links[at] ?? 0] ?? "");
    return linked;
  }
}

/** The list of words alone says whether computer players could try a pack. */
export const vocabulary = new Work(new Vocabulary().read());

function* reading(): Steps<Thesaurus> {
  const words = yield* vocabulary.shared();
  const table = read("vectors.bin");
  yield;
  const bytes = read("links.bin");
  const links = new Uint16Array(bytes.length / 2);
  const starts = new Uint32Array(words.words.length);
  for (let [row, at] = [0, 0]; row < starts.length; row += 1) {
    starts[row] = at;
    do links[at] = bytes.readUInt16LE(2 * at);
    while (links[at++] !== END_OF_LINKS);
    if (row % WORDS_A_STEP === 0) yield;
  }
  const thesaurus = new Thesaurus(words, table, links, starts);
  for (const row of words.sayable) yield thesaurus.keep(row);
  for (const line of associationLines()) yield thesaurus.associate(line);
  return thesaurus;
}

export const thesaurus = new Work(reading());
