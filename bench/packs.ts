import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { LIMITS } from "../common/protocol/limits.ts";
import { readPack } from "../server/packs/read-pack.ts";
import { KEYS } from "../server/store/redis-keys.ts";
import type { Entry } from "../server/words/word.ts";
import { workbook } from "../test/packs/workbooks.ts";
import { COMMAND } from "../test/support/process.ts";
import { PuppetTable } from "../test/support/puppet.ts";
import { RedisServer } from "../test/support/redis.ts";
import { scratchFolder } from "../test/support/scratch.ts";
import { until } from "../test/support/until.ts";
import { figure, hardware, printTable } from "./server/report.ts";
import { start } from "./server/servers.ts";

const flags = new Command("npm run bench:packs --")
  .description("Measures how long the largest packs keep the built server's event loop from other parties.")
  .option("--command <file>", "another build of the server, to compare", COMMAND)
  .option("--store <kind>", "files, or redis in a redis-server that this starts (default: one after the other)")
  .parse()
  .opts<{ command: string; store?: string }>();

if (!flags.store) {
  const run = (kind: string): number | null =>
    spawnSync(process.execPath, [...process.execArgv, ...process.argv.slice(1), "--store", kind], { stdio: "inherit" })
      .status;
  process.exit(["files", "redis"].map(run).some((status) => status !== 0) ? 1 : 0);
}

/** The most entries, with as many clues as a workbook's cells may hold. Workbooks differ by their `mark`. */
function largestWorkbook(mark: string): Uint8Array {
  const clues = (seed: number): string =>
    Array.from({ length: 15 }, (_, clue) => `é${(seed % 500) + clue * 500}`).join("|");
  const rowAt = (_: unknown, at: number): string[] => [`wé${mark}${at}`, `t${mark}${at}`, clues(at), clues(at + 1)];
  return workbook({
    rows: [["word", "twin", "word_clues", "twin_clues"], ...Array.from({ length: LIMITS.packEntries }, rowAt)],
  });
}

async function storedPacks(): Promise<string> {
  const reading = await readPack(largestWorkbook("MARK"));
  const entries: Entry[] = "entries" in reading ? reading.entries : [];
  if (entries.length < LIMITS.packEntries)
    throw new Error(`The workbook was not read whole: ${JSON.stringify(reading)}`);
  const packs = Array.from({ length: LIMITS.ownPacks }, (_, at) =>
    JSON.stringify({ id: `own/${100 + at}`, name: `${at}`, language: null, entries }).replaceAll("MARK", `${at}x`),
  );
  return `{"format":1,"packs":[${packs.join()}]}`;
}

const [file, stored, dataDir] = [largestWorkbook("new"), await storedPacks(), scratchFolder()];
const redis = flags.store === "redis" && (await new RedisServer().start());
const place = redis ? ["--redis", redis.url] : ["--data-dir", dataDir];
const server = await start(flags.command, ["--host", "127.0.0.1", "--port", "0", "--no-open", ...place]);
const rows: string[][] = [];
// Also when a task fails, as it can on a server that stalls for so long that it drops its screens.
process.on("exit", () =>
  printTable(["Task", "Longest stall, CPU", "Longest stall, clock", "Server's CPU", "Took"], rows),
);

async function measure(what: string, task: () => Promise<unknown>): Promise<void> {
  await server.ask("stall");
  const [began, before] = [performance.now(), await server.ask("cpu")];
  await task();
  const [tookMs, after] = [performance.now() - began, await server.ask("cpu")];
  await sleep(50);
  const { wallMs, cpuMs } = await server.ask("stall");
  const usedMs = (after.user + after.system - before.user - before.system) / 1000;
  rows.push([what, ...[cpuMs, wallMs, usedMs, tookMs].map((ms) => figure(Math.round(ms), "ms"))]);
}

async function send(table: PuppetTable, path: string, body?: Uint8Array): Promise<void> {
  const response = await fetch(`${server.url}/api/parties/${table.code}/packs${path}`, {
    method: body ? "POST" : "GET",
    body: body && new Uint8Array(body),
    headers: { Authorization: `Bearer ${table.tv.options.token}` },
  });
  const answer = await response.text();
  if (!response.ok) throw new Error(answer);
}

/** More patient than a page, since a busy machine can make any of these take long. */
async function act({ tv }: PuppetTable, name: string, fields = {}): Promise<void> {
  await tv.sync();
  const reply = await tv.room.request(name, { step: tv.view.step, ...fields }, { timeout: 120_000 });
  if (!reply.ok) throw new Error(`${name} was refused: ${reply.reason}`);
}

async function close(table: PuppetTable): Promise<void> {
  await table.disperse();
  // Nothing tells a screen that has gone when its room has closed.
  await sleep(2000);
}

async function reopen(table: PuppetTable, packs: number = LIMITS.ownPacks): Promise<void> {
  table.tv = await table.tv.rejoin();
  if (table.tv.view.packs.filter(({ own }: { own: boolean }) => own).length < packs)
    throw new Error("The party lost its packs.");
}

async function store(code: string): Promise<void> {
  if (!redis) return writeFileSync(join(dataDir, "parties", `${code}.packs.json`), stored);
  await redis.client.hset(KEYS.party(code), "packs", stored);
}

const fresh = await PuppetTable.gather(server.url, 0);
await measure("Check, with the words", () => send(fresh, "/check?words=true", file));
await measure("Upload", () => send(fresh, "", file));
await close(fresh);

const old = await PuppetTable.gather(server.url, 0);
await close(old);
await store(old.code);
await measure("Reopen with ten packs of format 1", () => reopen(old));
await measure("Download one", () => send(old, "/own/100"));
await measure("Seat a computer player", () => act(old, "addBot"));
for (let bots = 1; bots < 4; bots += 1) await act(old, "addBot");
await act(old, "configure", { game: "impostor", laps: 1 });
await measure("Deal the first match", () => act(old, "start"));
await measure("Four computer players, up to the reveal", async () => {
  await act(old, "skipHowTo");
  await until(() => old.tv.view.phase === "reveal", "the reveal", 60_000);
});
await until(() => old.tv.view.phase === "result", "the result", 60_000);
await close(old);
await measure("Reopen after that match", () => reopen(old));
await measure("Change the language", () => act(old, "configure", { language: "fr" }));
await measure("Remove one, and save nine", () => act(old, "removePack", { packId: "own/100" }));
const { heapUsed } = await server.ask("memory");
await close(old);
await measure("Reopen with those nine", () => reopen(old, LIMITS.ownPacks - 1));
await server.stop();

const megabytes = (bytes: number): string => figure(bytes / 1e6, "MB");
console.log(
  `Store: ${flags.store}. Workbook: ${megabytes(file.length)}. Ten, saved: ${megabytes(stored.length)}. Heap: ${megabytes(heapUsed)}.`,
);
console.log(`${hardware()}.`);
process.exit(0);
