import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { errorCode } from "../log.ts";
import type { Pack } from "../words/pack.ts";
import { readPack, TOO_LARGE, type Reading } from "../words/read-pack.ts";
import { Failure } from "./failure.ts";

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You are not allowed to read this file.",
};

function readingOf(file: string): Reading | string {
  try {
    return statSync(file).size > LIMITS.packBytes ? TOO_LARGE : readPack(readFileSync(file));
  } catch (error) {
    const problem = FILE_PROBLEMS[errorCode(error)];
    if (!problem) throw error;
    return problem;
  }
}

export function readPackFile(file: string): Reading {
  const reading = readingOf(file);
  if (typeof reading === "string") throw new Failure(`${file}: ${reading}`);
  return reading;
}

/** Each CSV file is a pack, named after it: sports-and-games.csv is "Sports and games". */
function readPackFolder(packsRoot: string, language: Language): Pack[] {
  const folder = join(packsRoot, language);
  const files = readdirSync(folder).filter((file) => file.endsWith(".csv"));
  return files.toSorted().map((file) => {
    const slug = basename(file, ".csv");
    const name = slug.replaceAll("-", " ").replace(/^./, (initial) => initial.toUpperCase());
    return { id: `${language}/${slug}`, name, language, entries: readPackFile(join(folder, file)).entries };
  });
}

export function loadPacks(builtInFolder: string): Promise<Pack[]> {
  return Promise.resolve(readPackFolder(builtInFolder, "en"));
}
