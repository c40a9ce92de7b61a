import { basename, dirname, resolve } from "node:path";
import { packProblems } from "../../common/locales/en/pack-problems.ts";
import { LANGUAGES } from "../../common/protocol/vocabulary.ts";
import { choicesIn } from "../packs/read-choices.ts";
import { countsOf } from "../packs/read-job.ts";
import { asksText } from "../words/questions.ts";
import { Failure } from "./failure.ts";
import { readPackFile } from "./pack-files.ts";

/** A file in a folder such as de/ is checked in that language, as the server would read it. */
export async function checkPack(file: string, { json, ...flags }: { json?: boolean }): Promise<void> {
  const choices = choicesIn(flags);
  if ("kind" in choices) throw new Failure(packProblems[choices.kind](choices));
  const folder = basename(dirname(resolve(file)));
  const reading = await readPackFile(
    file,
    LANGUAGES.find((language) => language === folder),
    choices,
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
      ...(word.asks && { asks: asksText(word) }),
    }));
    console.log(JSON.stringify({ entries: rows, warnings }, null, 2));
    return;
  }
  const { pairs, singles, questions } = countsOf(entries);
  const asked = questions
    ? [`Questions that ask for a number: ${questions.number}, for a player: ${questions.player}.`]
    : [];
  console.log([`${file}: pairs: ${pairs}, single words: ${singles}.`, ...asked, ...warnings].join("\n"));
}
