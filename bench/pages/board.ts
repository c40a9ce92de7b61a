import { setTimeout as sleep } from "node:timers/promises";
import type { LivingRoom } from "../../test/support/browser.ts";
import type { ServerProcess } from "../../test/support/process.ts";
import { cpuMs, twelveOnATv } from "./show.ts";

interface Figures {
  rate: number;
  cpu: number;
}

const [POINTING_GAP_MS, REPLAY_MS] = [400, 10_000];

/** Frames a second, and CPU time for each, while twelve players point at one and then another, and through the result's replay. */
export async function boardFrameRates(
  room: LivingRoom,
  server: ServerProcess,
  slowdown: number,
): Promise<Record<string, Figures>> {
  const { tv, devtools, table } = await twelveOnATv(room, server);
  await devtools.send("Performance.enable");
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await tv.page.evaluate(`game.events.on("postrender", () => drawn.push(performance.now())), (window.drawn = [])`);
  async function during(action: () => Promise<unknown>): Promise<Figures> {
    await tv.page.evaluate("drawn.length = 0");
    const cpuBefore = await cpuMs(devtools);
    await action();
    const [cpu, drawn] = [(await cpuMs(devtools)) - cpuBefore, await tv.page.evaluate("drawn")];
    return { rate: (1000 * (drawn.length - 1)) / (drawn.at(-1) - drawn[0]), cpu: cpu / drawn.length };
  }

  await table.deal({ clues: "typed", talkSeconds: 180 });
  await table.everyoneReady();
  await table.everyoneSpeaks();
  await tv.shows("Talk it out");
  const [first, second] = table.players;
  const board = await during(async () => {
    for (const suspect of [first, second])
      for (const player of table.players.filter((other) => other !== suspect))
        await Promise.all([player.act("point", { seatId: suspect?.id }), sleep(POINTING_GAP_MS)]);
  });
  await table.tv.act("skip");
  await table.everyoneAccuses(table.players.find((player) => player !== table.odd()[0]));
  await table.skipReveal();
  const replay = await during(() => sleep(REPLAY_MS));
  await table.disperse();
  await tv.page.close();
  return { "The evidence board": board, "The replay": replay };
}
