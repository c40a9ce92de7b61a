import assert from "node:assert/strict";
import { readPack } from "../../server/packs/read-pack.ts";

export const read = (file, language) => readPack(typeof file === "string" ? Buffer.from(file) : file, language);

/** Each entry as "word+twin@category", and each warning as "kind line". */
export async function summary(file, language) {
  const result = await read(file, language);
  assert.ok("entries" in result, `refused: ${JSON.stringify(result)}`);
  return {
    entries: result.entries.map(
      ({ word, twin, category }) => `${word.text}${twin ? `+${twin.text}` : ""}${category ? `@${category}` : ""}`,
    ),
    warnings: result.warnings.map((warning) => Object.values(warning).join(" ")),
  };
}

export async function assertReads(file, entries, warnings = []) {
  assert.deepEqual(await summary(file), { entries, warnings });
}
