import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../../server/cli/failure.ts";
import { loadPacks } from "../../server/cli/pack-files.ts";
import { scratchFolder } from "../support/scratch.ts";
import { workbook } from "./workbooks.ts";

function folderOf(files) {
  const root = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

const outline = (packs) => packs.map(({ id, name, language, entries }) => [id, name, language, entries.length]);

describe("loading packs", () => {
  it("names each built-in pack after its file, and reads it in its language", async () => {
    const builtIn = folderOf({
      "en/sports-and-games.csv": "golf,tennis",
      "en/notes.txt": "not loaded",
      "fr/e\u0301cole.csv": "stylo,crayon",
      "es/tiempo.csv": "año,mes\nano,codo",
    });
    assert.deepEqual(outline(await loadPacks(builtIn)), [
      ["en/sports-and-games", "Sports and games", "en", 1],
      ["fr/école", "École", "fr", 1],
      ["es/tiempo", "Tiempo", "es", 2],
    ]);
  });

  it("reads a built-in pack the quick way just as it reads any file", async () => {
    const file = 'word,twin,category,word_clues\r\nbeach,"pool, indoor",Places,sand|sea\r\n';
    const folder = folderOf({ "en/a.csv": file });
    const [builtIn, extra] = await loadPacks(folder, folder);
    assert.deepEqual([builtIn.entries, builtIn.entries[0].twin.text], [extra.entries, "pool, indoor"]);
  });

  it("adds the operator's packs, and warns of each file that it skips", async () => {
    const extra = folderOf({
      "family.txt": "Ann\nBob",
      "family.xlsx": workbook({ rows: [["cat", "dog"]] }),
      "de/büro.xlsx": workbook({ rows: [["Stift", "Kuli"]] }),
      "menu.pdf": "%PDF-1.4",
      ".DS_Store": "\0",
      "~$family.xlsx": "\0",
      "old/unused.csv": "sun,moon",
    });
    const warnings = [];
    const packs = await loadPacks(folderOf({}), extra, (message) => warnings.push(message));
    assert.deepEqual(outline(packs), [
      ["extra/family", "Family", null, 2],
      ["extra/de/büro", "Büro", "de", 1],
    ]);
    assert.equal(warnings.length, 2);
    assert.match(warnings[0], /family\.xlsx: Another pack .* has this name/);
    assert.match(warnings[1], /menu\.pdf: This is not text/);
  });

  it("says what it assumed of an operator's pack", async () => {
    const warnings = [];
    await loadPacks(folderOf({}), folderOf({ "a.csv": "Sky,moon,sun" }), (message) => warnings.push(message));
    assert.match(warnings.join(), /a\.csv: The columns were taken for: Category, Word, Twin/);
  });

  it("fails in one line for a missing folder or a broken built-in pack", async () => {
    const missing = join(scratchFolder(), "missing");
    await assert.rejects(loadPacks(folderOf({}), missing), new Failure(`${missing}: There is no such folder.`));
    await assert.rejects(loadPacks(folderOf({ "en/empty.csv": "" })), /empty\.csv: There are no words/);
  });
});
