import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PULSE } from "../../common/protocol/pulse.ts";
import { useApp } from "../support/app.ts";
import { ServerProcess } from "../support/process.ts";
import { Puppet, PuppetTable } from "../support/puppet.ts";
import { until } from "../support/until.ts";
import { Wifi } from "../support/wifi.ts";

describe("the heartbeat", () => {
  const served = useApp();

  it("pulses to a screen that asks and to no other, and ends only the socket that has gone silent @long", async () => {
    const table = await served.gather(2);
    const [asking, other] = table.players;
    const pulses = new Map(table.players.map((player) => [player, 0]));
    for (const player of table.players)
      player.room.onMessage(PULSE.type, () => pulses.set(player, pulses.get(player) + 1));
    await asking.room.request("sync", { pulse: true });

    const wifi = await Wifi.to(served.app);
    const cat = await Puppet.join(`http://127.0.0.1:${wifi.port}`, { code: table.code, name: "Cat" });
    assert.equal((await table.look()).seats[cat.id].connected, true);
    wifi.drop();
    await table.tv.sees((view) => !view.seats[cat.id].connected);
    wifi.close();

    await until(() => pulses.get(asking) >= 2);
    assert.deepEqual([pulses.get(other), asking.closeCode, other.closeCode], [0, null, null]);
  });

  it("keeps every screen through a stall of the server that is longer than a dead link is given @long", async () => {
    const server = await new ServerProcess().start();
    const table = await PuppetTable.gather(server.url, 2);
    let pulses = 0;
    table.tv.room.onMessage(PULSE.type, () => (pulses += 1));
    await table.tv.room.request("sync", { pulse: true });
    server.run.child.kill("SIGSTOP");
    await sleep(3.3 * PULSE.everyMs);
    pulses = 0;
    server.run.child.kill("SIGCONT");
    await until(() => pulses > 0 || table.tv.closeCode !== null);
    const seats = Object.values((await table.look()).seats);
    await server.stop("SIGKILL");
    assert.deepEqual(
      seats.map(({ connected }) => connected),
      [true, true],
    );
  });
});
