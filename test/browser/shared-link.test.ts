import assert from "node:assert/strict";
import { ADDRESS_CHECK_MS } from "../../common/link/api.ts";
import { LivingRoom } from "../support/browser.ts";
import { faultsOf } from "../support/layout-faults.ts";
import { useLivingRoom } from "../support/living-room.ts";
import { portOf } from "../support/process.ts";
import { LINK, LOG, StandInTunnel } from "../support/tunnel.ts";
import { until } from "../support/until.ts";

const QUICK_CHECKS = `{
  const repeat = setInterval;
  window.setInterval = (run, ms) => repeat(run, ms === ${ADDRESS_CHECK_MS} ? 200 : ms);
}`;

describe("a game that is started again with --share @long", function () {
  const scene = useLivingRoom(this);

  it("takes a late link with no reload, says when it is down, and leaves the old party to this network", async () => {
    const { room, server } = scene;
    const tv = await room.tv({
      viewport: { width: 1920, height: 1080 },
      prepare: (page) => page.addInitScript(QUICK_CHECKS),
    });
    const old = tv.code;
    await server.stop();
    const tunnel = new StandInTunnel([LOG.asking]);
    server.run = tunnel.game(["--share"], { dataDir: server.dataDir, port: server.port });
    await tv.shows("still on its way");

    tunnel.logs(LOG.link, LOG.connected);
    await portOf(server.run);
    await tv.shows("Any WiFi or mobile data");
    const [link, code] = (await until(() => tv.scan(), "a QR code")).split(/\/(?=\w+$)/);
    assert.deepEqual([link, code.length, faultsOf(await tv.labels())], [LINK, 6, []]);
    assert.ok(!(await tv.words()).join().includes("same WiFi"));

    await tv.press("i");
    const watchLink = await tv.page.locator(".url").last().textContent();
    assert.equal(watchLink, `${LINK}/tv/${code}?watch`);
    const farAway = new LivingRoom(scene.browser, new URL((await tunnel.started()).url));
    const watcher = await Object.assign(farAway, { fewFrames: true }).tv({ path: watchLink.replace(LINK, "") });
    await watcher.press("b");
    await watcher.shows("Only the host can do that");
    await farAway.close();
    assert.deepEqual(farAway.faults, []);

    tunnel.logs(LOG.retrying);
    await Promise.all([tv.shows("The online link is down"), tv.shows("same WiFi")]);
    tunnel.logs(LOG.connected);
    await tv.page.goto(`/tv/${old}`);
    await tv.shows("older than the online link");
    assert.equal(await until(() => tv.scan(), "a QR code"), `${room.origin}/${old}`);
  });
});
