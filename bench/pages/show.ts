import type { CDPSession } from "playwright-core";
import type { PartyView } from "../../common/protocol/view.ts";
import type { LivingRoom } from "../../test/support/browser.ts";
import type { ServerProcess } from "../../test/support/process.ts";
import { PuppetTable } from "../../test/support/puppet.ts";
import { until } from "../../test/support/until.ts";

interface Show {
  tv: Awaited<ReturnType<LivingRoom["tv"]>>;
  devtools: CDPSession;
  table: PuppetTable;
}

export async function twelveOnATv(room: LivingRoom, server: ServerProcess): Promise<Show> {
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
  const devtools = await tv.page.context().newCDPSession(tv.page);
  return { tv, devtools, table: await PuppetTable.gather(server.url, 12, await tv.party()) };
}

async function playToTheVote(table: PuppetTable): Promise<void> {
  await table.deal({ clues: "typed" });
  await table.everyoneReady();
  await table.everyoneSpeaks();
}

export async function cpuMs(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
}

/**
 * Frames a second over each of three whole reveals, from the first ballot to the end of the stamp, and the page's CPU time
 * for each frame, which depends far less on how busy the machine is.
 */
export async function revealFrameRates(
  room: LivingRoom,
  server: ServerProcess,
  slowdown: number,
): Promise<{ rate: number; cpu: number }[]> {
  const { tv, devtools, table } = await twelveOnATv(room, server);
  await devtools.send("Performance.enable");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await tv.page.evaluate(
    `game.events.on("postrender", () => game.scene.getScene("director").feed.latest().view.phase === "reveal" && drawn.push(performance.now())), (window.drawn = [])`,
  );
  const rates = [];
  for (const _ of [1, 2, 3]) {
    await playToTheVote(table);
    await tv.shows("bluffing");
    await table.everyoneAccuses(table.odd()[0]);
    const cpuBefore = await cpuMs(devtools);
    await table.tv.sees((view: PartyView) => view.phase === "guess");
    const cpu = (await cpuMs(devtools)) - cpuBefore;
    const drawn = await tv.page.evaluate("drawn.splice(0)");
    rates.push({ rate: (1000 * (drawn.length - 1)) / (drawn.at(-1) - drawn[0]), cpu: cpu / drawn.length });
    await table.tv.act("abandon");
  }
  await table.disperse();
  await tv.page.close();
  return rates;
}

/** What the TV holds at the same screen, the deal, after every tenth of fifty matches. */
export async function holdings(room: LivingRoom, server: ServerProcess): Promise<{ match: number; heap: number }[]> {
  const { tv, devtools, table } = await twelveOnATv(room, server);
  const rows = [];
  for (let match = 1; match <= 50; match += 1) {
    await playToTheVote(table);
    await table.everyoneAccuses(table.odd()[0]);
    await tv.shows("Counting");
    await table.tv.try("skip");
    await tv.shows("Gotcha");
    await table.skipReveal();
    await table.odd()[0].act("guess", { text: "qq" });
    await table.skipReveal();
    await tv.shows("Leaderboard");
    if (match % 10 > 0) continue;

    await table.deal();
    await tv.shows("Reading");
    await until(
      async () => !(await tv.words()).some((words: string) => words.startsWith("The TV")),
      "the last notice to go",
    );
    await devtools.send("HeapProfiler.collectGarbage");
    rows.push({
      match,
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
      ...(await tv.census()),
    });
    await table.tv.act("abandon");
  }
  await table.disperse();
  await tv.page.close();
  return rows;
}
