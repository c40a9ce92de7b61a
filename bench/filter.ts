import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { profaneWords } from "@2toad/profanity";
import { allLocales } from "@faker-js/faker";
import { z } from "zod";
import { LANGUAGES, type Language } from "../common/protocol/vocabulary.ts";
import { isRude, isRudeName } from "../server/words/filter.ts";
import { builtInWords } from "./simulation/packs.ts";

// The family filter's two kinds of error. `--list` prints the words behind each figure.

const require = createRequire(import.meta.url);
const DEBIAN_WORDS = { en: "american-english", fr: "french", es: "spanish", de: "ngerman" };
const linesOf = (file: string): string[] => readFileSync(file, "utf8").split(/\r?\n/).filter(Boolean);

/** Lists that the filter does not use. The German one is a machine translation. */
function otherList(language: Language): string[] {
  if (language === "de") return profaneWords.get("de")?.filter((word) => !profaneWords.get("en")?.includes(word)) ?? [];
  if (language === "fr") return z.object({ array: z.array(z.string()) }).parse(require("french-badwords-list")).array;
  return linesOf(join(dirname(require.resolve("@coffeeandfun/google-profanity-words")), "data", `${language}.txt`));
}

const isSampled = (_word: string, at: number): boolean => at % 5 === 0;

const DISGUISES: Record<string, (word: string) => string> = {
  "with digits after": (word) => `${word}69`,
  "with digits for letters": (word) => word.replace(/i/g, "1").replace(/o/g, "0").replace(/e/g, "3"),
  "spelled out": (word) => Array.from(word).join("."),
  stretched: (word) => word.replace(/[aeiou]/, "$&$&$&$&"),
  "with a star": (word) => word.replace(/(?<=.)[aeiou](?=.)/, "*"),
  "with Cyrillic letters": (word) => word.replace(/a/g, "а").replace(/o/g, "о"),
  "joined by capitals": (word) => `Mister${word.charAt(0).toUpperCase()}${word.slice(1)}`,
  "joined in lower case": (word) => `${word}party`,
};

const latinNames = (lists: unknown[]): string[] =>
  lists
    .flatMap((names): unknown[] => Object.values(names ?? {}).flat())
    .filter((name): name is string => typeof name === "string" && /^[\p{sc=Latin} '-]+$/u.test(name));

function report(what: string, texts: string[], isError: (text: string) => boolean): void {
  const all = [...new Set(texts)];
  const errors = all.filter(isError);
  console.log(`  ${what}: ${errors.length} of ${all.length} (${((100 * errors.length) / all.length).toFixed(2)}%)`);
  if (process.argv.includes("--list")) console.log(`    ${errors.join(", ")}`);
}

const [began, heap] = [performance.now(), process.memoryUsage().heapUsed];
for (const language of LANGUAGES) isRude("cocktail shitshow", language);
const megabytes = (process.memoryUsage().heapUsed - heap) / 1e6;
console.log(`First use in all languages: ${(performance.now() - began).toFixed(0)} ms, ${megabytes.toFixed(0)} MB`);

const names = latinNames(Object.values(allLocales).map(({ person }) => person?.first_name));
const surnames = latinNames(Object.values(allLocales).map(({ person }) => person?.last_name));
for (const language of LANGUAGES) {
  console.log(language);
  const refuses = (text: string): boolean => isRude(text, language);
  const words = await builtInWords(language);
  const inPacks = words.flatMap(({ text, also, clues = [] }) => [text, ...also, ...clues]);
  report("pack words and clues refused", inPacks, refuses);
  report("given names refused", names, (name) => isRudeName(name, language));
  report("surnames refused", surnames, (name) => isRudeName(name, language));
  const dictionary = `/usr/share/dict/${DEBIAN_WORDS[language]}`;
  if (existsSync(dictionary))
    report("every fifth dictionary word refused, rude ones included", linesOf(dictionary).filter(isSampled), refuses);
  else console.log(`  No ${dictionary}: install Debian's wamerican, wfrench, wspanish and wngerman.`);

  const rude = otherList(language).map((word) => word.toLowerCase());
  const isPlain = (word: string): boolean => /^[\p{L} '-]+$/u.test(word);
  report("another list's plain entries passed", rude.filter(isPlain), (word) => !refuses(word));
  const disguised = rude.filter((word) => !isPlain(word));
  report("its own disguised entries passed", disguised, (word) => !refuses(word));
  const caught = rude.filter((word) => /^\p{L}+$/u.test(word) && refuses(word));
  for (const [how, disguise] of Object.entries(DISGUISES))
    report(`caught words passed when ${how}`, caught.map(disguise), (word) => !refuses(word));
}
