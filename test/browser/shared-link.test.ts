import assert from "node:assert/strict";
import { faultsOf } from "../support/layout-faults.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { portOf } from "../support/process.ts";
import { LINK, StandInTunnel } from "../support/tunnel.ts";
import { until } from "../support/until.ts";

describe("a game that is started again with --share @long", function () {
  const scene = useLivingRoom(this);

  it("puts the link in the QR code of a new party, and leaves the old one to this network", async () => {
    const { room, server } = scene;
    const tv = await room.tv({ viewport: { width: 1920, height: 1080 } });
    const old = tv.code;
    await server.stop();
    server.run = new StandInTunnel().game(["--share"], { dataDir: server.dataDir, port: server.port });
    await portOf(server.run);

    await tv.page.reload();
    const [link, code] = (await until(() => tv.scan(), "a QR code")).split(/\/(?=\w+$)/);
    assert.deepEqual([link, code.length, faultsOf(await tv.labels())], [LINK, 6, []]);

    await tv.page.goto(`/tv/${old}`);
    assert.equal(await until(() => tv.scan(), "a QR code"), `${room.origin}/${old}`);
  });
});
