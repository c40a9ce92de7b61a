import { readFileSync } from "node:fs";
import { join } from "node:path";

const PARTS = { n: "noun", v: "verb", a: "adj", r: "adv" };
/** Kind of, instance of, part of, has part, made of, member of, opposite, similar to, attribute and topic. */
const FOLLOWED = new Set(["@", "@i", "#p", "%p", "%s", "#s", "#m", "%m", "!", "&", "=", ";c"]);
/** The usage notes for obscenities, slurs and insults. */
const OFFENSIVE = new Set(["n07139048", "n06731706", "n06731387"]);
const SENSES = 3;

interface Synset {
  words: string[];
  pointers: { kind: string; to: string }[];
  definition: string;
}

export interface WordNet {
  /** Each word's related words, weighted from 1 for its commonest sense downwards. */
  related: Map<string, Map<string, number>>;
  offensive: Set<string>;
}

function linesOf(file: string): string[] {
  return readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => /^\S/.test(line));
}

function synsetOf(line: string): Synset {
  const [head = "", gloss = ""] = line.split(" | ");
  const cells = head.split(" ");
  const end = 4 + 2 * parseInt(cells[3] ?? "", 16);
  return {
    words: cells
      .slice(4, end)
      .filter((_, at) => at % 2 === 0)
      .map((word) => word.toLowerCase().replace(/\(.*/, "")),
    pointers: Array.from({ length: Number(cells[end]) }, (_, at) => {
      const [kind = "", offset, part] = cells.slice(end + 1 + 4 * at);
      return { kind, to: `${part === "s" ? "a" : part}${offset}` };
    }),
    definition: gloss.split('"')[0] ?? "",
  };
}

export function readWordNet(folder: string): WordNet {
  const synsets = new Map<string, Synset>();
  for (const [part, name] of Object.entries(PARTS))
    for (const line of linesOf(join(folder, `data.${name}`))) synsets.set(part + line.slice(0, 8), synsetOf(line));

  const related = new Map<string, Map<string, number>>();
  function relate(word: string, text: string, weight: number): void {
    const weights = related.get(word) ?? new Map<string, number>();
    related.set(word, weights);
    for (const other of text.toLowerCase().match(/[a-z]+/g) ?? [])
      weights.set(other, Math.max(weight, weights.get(other) ?? 0));
  }
  const offensive = new Set<string>();
  for (const [part, name] of Object.entries(PARTS)) {
    for (const line of linesOf(join(folder, `index.${name}`))) {
      const word = line.split(" ")[0] ?? "";
      // "Teddy bear" makes each half a clue for the other.
      const halves = word.split("_");
      if (halves.length === 2) for (const half of halves) relate(half, word, 0.5);
      for (const [place, offset] of (line.match(/\b\d{8}\b/g) ?? []).entries()) {
        const { words = [], pointers = [], definition = "" } = synsets.get(part + offset) ?? {};
        if (place < SENSES && pointers.some(({ kind, to }) => kind === ";u" && OFFENSIVE.has(to))) offensive.add(word);
        const near = pointers.filter(({ kind }) => FOLLOWED.has(kind)).map(({ to }) => synsets.get(to)?.words[0]);
        const weight = (part === "n" ? 1 : 0.8) / (1 + place / 4);
        if (place <= SENSES) relate(word, [...words, ...near, definition].join(" "), weight);
      }
    }
  }
  return { related, offensive };
}
