import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { readPackFile } from "../../server/cli/pack-files.ts";
import type { Entry } from "../../server/words/word.ts";

export async function builtInEntries(language: Language): Promise<Entry[]> {
  const folder = fileURLToPath(new URL(`../../packs/${language}`, import.meta.url));
  const files = readdirSync(folder).filter((file) => file.endsWith(".csv"));
  const readings = await Promise.all(files.toSorted().map((file) => readPackFile(join(folder, file), language)));
  return readings.flatMap(({ entries }) => entries);
}
