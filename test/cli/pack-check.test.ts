import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";
import { workbook } from "../packs/workbooks.ts";

function saved(content, folderName = "packs") {
  const folder = join(scratchFolder(), folderName);
  mkdirSync(folder);
  writeFileSync(join(folder, "pack"), content);
  return join(folder, "pack");
}

async function check(...args) {
  const run = runCommand(["pack", "check", ...args]);
  return { code: await run.ended, output: run.output };
}

describe("pack check", () => {
  it("prints entries and warnings as JSON, which it can read again", async () => {
    const csv = "word,twin,category,word_also,twin_clues\ndoughnut,bagel,Food,donut,seeds|hole\ncat,,,,";
    const { code, output } = await check(saved(csv), "--json");
    assert.equal(code, 0);
    const entries = [
      { word: "doughnut", twin: "bagel", category: "Food", wordAlso: ["donut"], twinClues: ["seeds", "hole"] },
      { word: "cat", twin: "", category: "" },
    ];
    const warnings = ["Line 3 has only one word, so it serves only Impostor. Add its twin."];
    assert.deepEqual(JSON.parse(output), { entries, warnings });
    assert.deepEqual(JSON.parse((await check(saved(output), "--json")).output).entries, entries);
  });

  it("counts a workbook's words without showing them", async () => {
    const file = saved(workbook({ rows: [["beach", "pool"]] }));
    assert.deepEqual(await check(file), { code: 0, output: `${file}: pairs: 1, single words: 0.\n` });
  });

  it("takes the language from the file's folder", async () => {
    assert.match((await check(saved("Bär,Wolf\nBar,Wolf", "de"))).output, /pairs: 2/);
    assert.match((await check(saved("Bär,Wolf\nBar,Wolf"))).output, /Line 2 .* repeats line 1/);
  });

  it("says what it assumed, until that is chosen", async () => {
    const file = saved("English,Close to\nRiver,Canal");
    const flags = ["--json", "--heading", "--columns", "word,meaning", "--separator", "comma", "--encoding", "utf-8"];
    const [guessed, chosen, bad] = await Promise.all([check(file), check(file, ...flags), check(file, "--sheet", "0")]);
    assert.match(guessed.output, /pairs: 2.*\nLine 1 was read as words, but may be a heading/);
    const entries = [{ word: "River", twin: "", category: "", wordMeaning: "Canal" }];
    assert.deepEqual(JSON.parse(chosen.output), { entries, warnings: [] });
    assert.deepEqual(bad, { code: 1, output: "There is no such sheet. Give its number, counted from 1.\n" });
  });

  it("exits 1 with the cause in one line", async () => {
    const causes = [
      [saved("%PDF-1.4"), /not text/],
      [saved("a\n".repeat(1_000_001)), /at most 2 MB/],
      [join(scratchFolder(), "missing.csv"), /no such file/],
      [scratchFolder(), /a folder, not a file/],
    ];
    for (const [file, cause] of causes) {
      const { code, output } = await check(file, "--json");
      assert.equal(code, 1);
      assert.match(output, cause);
      assert.equal(output.trim().split("\n").length, 1);
    }
  });
});
