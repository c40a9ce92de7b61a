import { basename, dirname, resolve } from "node:path";
import { packProblems } from "../../common/locales/en/pack-problems.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { readPackFile } from "./pack-files.ts";

/** A file in a folder such as de/ is checked in that language, as the server would read it. */
export async function checkPack(file: string, { json }: { json?: boolean }): Promise<void> {
  const folder = basename(dirname(resolve(file)));
  const reading = await readPackFile(
    file,
    LANGUAGES.find((language) => language === folder),
  );
  const { entries } = reading;
  const warnings = reading.warnings.map((warning) => packProblems[warning.kind](warning));
  if (json) {
    const rows = entries.map(({ word, twin, category }) => ({
      word: word.text,
      twin: twin?.text ?? "",
      category,
      ...(word.also.length > 0 && { wordAlso: word.also }),
      ...(twin && twin.also.length > 0 && { twinAlso: twin.also }),
      ...(word.clues && { wordClues: word.clues }),
      ...(twin?.clues && { twinClues: twin.clues }),
      ...(word.meaning && { wordMeaning: word.meaning }),
      ...(twin?.meaning && { twinMeaning: twin.meaning }),
    }));
    console.log(JSON.stringify({ entries: rows, warnings }, null, 2));
    return;
  }
  const pairs = entries.filter((entry) => entry.twin).length;
  console.log([`${file}: pairs: ${pairs}, single words: ${entries.length - pairs}.`, ...warnings].join("\n"));
}
