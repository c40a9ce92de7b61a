import assert from "node:assert/strict";
import { launchBrowser, LivingRoom } from "./browser.ts";
import { ServerProcess } from "./process.ts";
import { PuppetTable } from "./puppet.ts";

/** The built product and a browser for one suite. Every test fails on a page error or a request to another origin. */
export function useLivingRoom(suite, serverArgs = []) {
  suite.timeout(300_000);
  const scene = {
    /** A party of puppets, for tests that need only some of its screens to be real pages. */
    puppets: async (count, tv) => PuppetTable.gather(scene.server.url, count, await tv?.party()),
  };
  before(async () => {
    [scene.server, scene.browser] = await Promise.all([new ServerProcess(serverArgs).start(), launchBrowser()]);
  });
  beforeEach(() => (scene.room = Object.assign(new LivingRoom(scene.browser, scene.server), { fewFrames: true })));
  afterEach(async () => {
    await scene.room.close();
    assert.deepEqual(scene.room.faults, []);
  });
  after(() => Promise.all([scene.browser.close(), scene.server.stop()]));
  return scene;
}
