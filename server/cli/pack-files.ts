import { closeSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { packProblems } from "../../common/locales/en/pack-problems.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { PackChoices } from "../../common/protocol/pack-choices.ts";
import { isAssumption, type PackProblem } from "../../common/protocol/pack-problems.ts";
import { LANGUAGES, type Language } from "../../common/protocol/vocabulary.ts";
import { errorCode } from "../log.ts";
import { entriesIn } from "../packs/batches.ts";
import type { Pack } from "../packs/pack.ts";
import { picturePacks } from "../packs/pictures.ts";
import { questionPacks } from "../packs/questions.ts";
import { readApart } from "../packs/read-apart.ts";
import { isWorkbook, readCsv, readPack } from "../packs/read-pack.ts";
import type { Reading } from "../packs/reading/reading.ts";
import { atOnce } from "../slices.ts";
import { Failure } from "./failure.ts";

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You are not allowed to read this file.",
};
const FOLDER_PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such folder.",
  ENOTDIR: "This is a file, not a folder.",
  EACCES: "You are not allowed to read this folder.",
};
/** Hidden files, Excel's lock files and Windows's folder settings. */
const IGNORED = /^(?:\.|~\$|(?:thumbs\.db|desktop\.ini)$)/i;

function orFailure<Result>(path: string, problems: Record<string, string>, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const code = errorCode(error);
    if (!code) throw error;
    throw new Failure(`${path}: ${problems[code] ?? `This can’t be read (${code}).`}`);
  }
}

/** Reads one byte past the limit and no more, as a pipe does not tell its size. */
function startOf(file: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(LIMITS.packBytes + 1);
  const descriptor = openSync(file, "r");
  try {
    let [length, read] = [0, 0];
    do length += read = readSync(descriptor, bytes, length, bytes.length - length, null);
    while (read > 0 && length < bytes.length);
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

async function readWorkbook(
  bytes: Uint8Array,
  language: Language,
  choices?: PackChoices,
): Promise<Reading | PackProblem> {
  const result = await readApart({ bytes, language, choices });
  return "report" in result ? { entries: atOnce(entriesIn(result.batches)), warnings: result.report.warnings } : result;
}

function accepted(file: string, result: Reading | PackProblem): Reading {
  if ("entries" in result) return result;
  throw new Failure(`${file}: ${packProblems[result.kind](result)}`);
}

export async function readPackFile(file: string, language: Language = "en", choices?: PackChoices): Promise<Reading> {
  const bytes = orFailure(file, FILE_PROBLEMS, () => startOf(file));
  // No party is waiting yet, so text is read here, which is quickest.
  return accepted(file, await (isWorkbook(bytes) ? readWorkbook : readPack)(bytes, language, choices));
}

function namesIn(folder: string): string[] {
  const names = orFailure(folder, FOLDER_PROBLEMS, () => readdirSync(folder));
  return names.filter((name) => !IGNORED.test(name)).toSorted();
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

interface PackFile {
  path: string;
  language: Language | null;
}

function filesIn(folder: string, language: Language | null): PackFile[] {
  return namesIn(folder)
    .map((name) => ({ path: join(folder, name), language }))
    .filter(({ path }) => !isFolder(path));
}

function filesByLanguage(root: string): PackFile[] {
  const present = namesIn(root);
  return LANGUAGES.filter((language) => present.includes(language) && isFolder(join(root, language))).flatMap(
    (language) => filesIn(join(root, language), language),
  );
}

/** A pack is named after its file: sports-and-games.csv is "Sports and games". */
function packOf({ path, language }: PackFile, { entries }: Reading, idPrefix = ""): Pack {
  // macOS hands out accented file names decomposed.
  const slug = parse(path).name.normalize("NFC");
  const name = slug.replaceAll("-", " ").replace(/^./u, (initial) => initial.toUpperCase());
  return { id: `${idPrefix}${language ? `${language}/` : ""}${slug}`, name, language, entries };
}

async function extraPacks(folder: string, warn: (message: string) => void): Promise<Pack[]> {
  const packs = new Map<string, Pack>();
  for (const file of [...filesIn(folder, null), ...filesByLanguage(folder)]) {
    try {
      const reading = await readPackFile(file.path, file.language ?? undefined);
      const pack = packOf(file, reading, "extra/");
      if (packs.has(pack.id)) throw new Failure(`${file.path}: Another pack in its folder has this name. Rename one.`);
      packs.set(pack.id, pack);
      for (const doubt of reading.warnings.filter(isAssumption))
        warn(`${file.path}: ${packProblems[doubt.kind](doubt)}`);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      warn(`Skipped ${error.message}`);
    }
  }
  return [...packs.values()];
}

async function readBuiltIn({ path, language }: PackFile): Promise<Reading> {
  const text = orFailure(path, FILE_PROBLEMS, () => readFileSync(path, "utf8"));
  return text.startsWith("word,twin,")
    ? accepted(path, readCsv(text, language ?? "en"))
    : readPackFile(path, language ?? undefined);
}

function picturesIn(folder: string): Pack[] {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  return isFolder(folder)
    ? picturePacks(read("pairs.csv"), read("categories.csv"), read("outlines.csv"), read("clues.csv"))
    : [];
}

function questionsIn(folder: string): Pack[] {
  return isFolder(folder) ? questionPacks(readFileSync(join(folder, "pairs.csv"), "utf8")) : [];
}

/** The built-in packs, then those of the operator's folder. One bad file there does not stop the server. */
export async function loadPacks(
  builtInFolder: string,
  extraFolder?: string,
  warn: (message: string) => void = () => {},
): Promise<Pack[]> {
  const builtIn = filesByLanguage(builtInFolder).filter(({ path }) => path.endsWith(".csv"));
  const words = await Promise.all(builtIn.map(async (file) => packOf(file, await readBuiltIn(file))));
  const packs = [
    ...words,
    ...picturesIn(join(builtInFolder, "pictures")),
    ...questionsIn(join(builtInFolder, "questions")),
  ];
  return extraFolder === undefined ? packs : [...packs, ...(await extraPacks(extraFolder, warn))];
}
