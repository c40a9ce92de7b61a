import assert from "node:assert/strict";
import { PULSE } from "../../common/protocol/pulse.ts";
import { useApp } from "../support/app.ts";
import { Puppet } from "../support/puppet.ts";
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
});
