import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PICTURES_PACK, type Language } from "../../common/protocol/vocabulary.ts";
import { loadPacks, readPackFile } from "../../server/cli/pack-files.ts";
import type { Entry, Word } from "../../server/words/word.ts";

export async function builtInEntries(language: Language): Promise<Entry[]> {
  const folder = fileURLToPath(new URL(`../../packs/${language}`, import.meta.url));
  const files = readdirSync(folder).filter((file) => file.endsWith(".csv"));
  const readings = await Promise.all(files.toSorted().map((file) => readPackFile(join(folder, file), language)));
  return readings.flatMap(({ entries }) => entries);
}

/** Both words of every pair, the pictures' too. */
export async function builtInWords(language: Language): Promise<Word[]> {
  const packs = await loadPacks(fileURLToPath(new URL("../../packs", import.meta.url)));
  const pictures = packs.find((pack) => pack.id === PICTURES_PACK && pack.language === language)?.entries ?? [];
  return [...(await builtInEntries(language)), ...pictures].flatMap(({ word, twin }) => (twin ? [word, twin] : [word]));
}
