import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { LIMITS } from "../../common/protocol/limits.ts";
import { readApart } from "../../server/packs/read-apart.ts";
import { runReadJob } from "../../server/packs/read-job.ts";
import { UploadReader } from "../../server/packs/upload-reader.ts";
import { runCommand } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";
import { workbook } from "./workbooks.ts";

const rows = [["beach", "pool"]];
const jobOf = (bytes) => ({ bytes, language: "en", withWords: true });
const withCellAt = (column, row) =>
  workbook({ rows, xml: `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row>` });

describe("a pack that is read apart", () => {
  it("comes out as it would in this process", async () => {
    const job = jobOf(workbook({ rows: Array.from({ length: 250 }, (_, n) => [`w${n % 240}`, `t${n % 240}`]) }));
    const result = await readApart(job);
    assert.deepEqual([result.report.pairs, result], [240, await runReadJob(job)]);
  });

  // The last of these aborts a process that reads it in a worker thread with a heap of this size.
  for (const [column, row] of [
    ["XFD", 1_048_576],
    ["A", 2_000_000_000],
    ["ZZZZZZZ", 2],
  ]) {
    it(`is too large if a cell at ${column}${row} fills the reader’s memory`, async () =>
      assert.deepEqual(await readApart(jobOf(withCellAt(column, row)), { ms: 55_000, heapMb: 128 }), {
        kind: "too-large",
      }));
  }

  it("is too slow if its time runs out", async () =>
    assert.deepEqual(await readApart(jobOf(workbook({ rows })), { ms: 1, heapMb: 256 }), { kind: "too-slow" }));

  it("is read by the built command too", async () => {
    const file = join(scratchFolder(), "ours.xlsx");
    writeFileSync(file, workbook({ rows }));
    const run = runCommand(["pack", "check", file]);
    assert.deepEqual([await run.ended, run.output], [0, `${file}: pairs: 1, single words: 0.\n`]);
  });
});

describe("uploads", () => {
  const { running, held, heldPerAddress } = LIMITS.packReads;
  const job = jobOf(workbook({ rows }));
  let reads;
  let reader;
  beforeEach(() => {
    reads = [];
    reader = new UploadReader(() => new Promise((resolve, reject) => reads.push({ resolve, reject })));
  });

  it("are read two at a time, and refused when too many wait, but for a short list", async () => {
    const answers = Array.from({ length: held }, (_, sender) => reader.take(`${sender}`, job));
    assert.equal(await reader.take("late", job), "reader-busy");
    const take = (text, encoding) => reader.take("late", { ...jobOf(Buffer.from(text)), choices: { encoding } });
    assert.equal((await take("moon,sun", "utf-8")).report.pairs, 1);
    for (const costly of [["moon,sun"], ["moon,sun", "big5"], ["moon,sun\n".repeat(200), "utf-8"]])
      assert.equal(await take(...costly), "reader-busy");
    await nextTurn();
    assert.equal(reads.length, running);

    reads[0].reject(new Error("No process could be started."));
    await assert.rejects(answers[0]);
    assert.equal(await Promise.race([reader.take("late", job), nextTurn("waiting")]), "waiting");
    assert.equal(reads.length, running + 1);
  });

  it("from one address take one reader and a share of the queue", async () => {
    for (let count = 0; count < heldPerAddress; count += 1) void reader.take("greedy", job);
    assert.equal(await reader.take("greedy", job), "reader-busy");
    const modest = reader.take("modest", job);
    await nextTurn();
    reads[1].resolve({ kind: "no-words" });
    assert.deepEqual(await modest, { kind: "no-words" });
  });
});
