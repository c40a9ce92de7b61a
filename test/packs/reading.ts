import assert from "node:assert/strict";
import { readPack } from "../../server/packs/read-pack.ts";

export const read = (file, language, choices) =>
  readPack(typeof file === "string" ? Buffer.from(file) : file, language, choices);

/** Each entry as "word+twin@category", and each warning as "kind line". */
export async function summary(file, language, choices) {
  const result = await read(file, language, choices);
  assert.ok("entries" in result, `refused: ${JSON.stringify(result)}`);
  return {
    entries: result.entries.map(
      ({ word, twin, category }) => `${word.text}${twin ? `+${twin.text}` : ""}${category ? `@${category}` : ""}`,
    ),
    warnings: result.warnings.map((warning) => Object.values(warning).join(" ")),
  };
}

export async function assertReads(file, entries, warnings = [], choices = {}) {
  assert.deepEqual(await summary(file, "en", choices), { entries, warnings });
}
