import assert from "node:assert/strict";
import { matchOf, portOfRoom, rejoined, screensOf, tableInVote, useCluster } from "../support/cluster.ts";
import { PuppetTable } from "../support/puppet.ts";
import { until } from "../support/until.ts";

const allDropped = (table) => until(() => screensOf(table).every(({ closeCode }) => closeCode), "the screens to drop");

describe("a cluster that loses a process @long", function () {
  this.timeout(60_000);
  const cluster = useCluster();

  for (const signal of ["SIGKILL", "SIGTERM"]) {
    it(`has every screen back in the same match, in one room on another process, after ${signal}`, async () => {
      const { a, b } = cluster;
      const table = await tableInVote(a);
      const before = await matchOf(table);
      const stopped = a.stop(signal);
      await allDropped(table);
      const back = await rejoined(table, b);
      assert.deepEqual([await matchOf(back), portOfRoom(back)], [before, b.port]);
      await back.everyoneAccuses(back.players[1]);
      assert.notEqual((await back.look()).phase, "vote");
      assert.equal(await stopped, signal === "SIGTERM" ? 0 : null);
    });
  }

  it("keeps the newer party when a stalled process wakes, which drops its screens and serves on", async () => {
    const { a, b } = cluster;
    const [busy, idle, untouched] = [await tableInVote(a), await tableInVote(a), await PuppetTable.gather(a.url, 1)];
    const { step } = await busy.look();
    a.run.child.kill("SIGSTOP");
    // This waits in the stalled process's socket, and is the first thing that it does on waking.
    const staleAction = busy.tv.room.request("abandon", { step }, { timeout: 60_000 }).catch(() => null);

    const moved = (table) => until(() => rejoined(table, b).catch(() => null), "the party to move");
    const [back] = await Promise.all([moved(busy), moved(idle)]);
    await back.players[2].act("vote", { seatId: back.players[1].id });
    const newer = await matchOf(back);

    a.run.child.kill("SIGCONT");
    await Promise.all([allDropped(busy), allDropped(idle), staleAction]);
    const { phase, ballots } = (await cluster.saved(busy.code)).match.stage;
    assert.deepEqual([phase, ballots.length], ["vote", 2]);
    const throughWoken = await rejoined(busy, a);
    assert.deepEqual([await matchOf(throughWoken), throughWoken.tv.room.roomId], [newer, back.tv.room.roomId]);
    await untouched.tv.act("configure", { laps: 2 });
  });
});
