import assert from "node:assert/strict";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { mock } from "node:test";
import { newParty } from "../../server/party/party.ts";
import { fileStoreIn } from "../support/file-store.ts";
import { useApp } from "../support/app.ts";
import { packsIn } from "../support/fixtures.ts";
import { packOf } from "../support/packs.ts";
import { ServerProcess } from "../support/process.ts";
import { PuppetTable } from "../support/puppet.ts";
import { savedParty, spoilSaves } from "../support/saved.ts";
import { scratchFolder } from "../support/scratch.ts";
import { until } from "../support/until.ts";

/** Fails so many appends, and renames, each of which leaves its draft written. */
function failWrites(code, times = Infinity) {
  for (const [home, name] of [
    [fs, "writeSync"],
    [fs.promises, "rename"],
  ]) {
    const real = home[name];
    mock.method(home, name, (...paths) => {
      // Descriptors 1 and 2 carry the report of these tests.
      if (![1, 2].includes(paths[0]) && times-- > 0) throw Object.assign(new Error(code), { code });
      return real(...paths);
    });
  }
  syncBuiltinESMExports();
}

function mend() {
  mock.restoreAll();
  syncBuiltinESMExports();
}

const pathIn = (dataDir, file = "") => join(dataDir, "parties", file);

describe("a disk that fails", () => {
  afterEach(mend);
  let dataDir;
  let store;
  let claim;
  beforeEach(async () => {
    store = fileStoreIn((dataDir = scratchFolder()));
    await store.create(newParty("BCDF", ""));
    claim = await store.claim("BCDF");
  });

  for (const code of ["EPERM", "EBUSY", "EACCES"]) {
    it(`is asked again after one ${code} on a rename`, async () => {
      failWrites(code, 1);
      assert.equal(await claim.save({ ...claim.party, step: 1 }), "saved");
      assert.equal(savedParty(dataDir, "BCDF").step, 1);
    });
  }

  it("is left with no draft, and gets a closed party and its packs by itself once it has room", async () => {
    failWrites("ENOSPC");
    const ownPacks = [packOf("own/1", [["moon", "sun"]])];
    assert.equal(await claim.save({ ...claim.party, step: 1, ownPacks }), "disk-full");
    claim.release();
    await store.catchUp();
    assert.deepEqual([fs.readdirSync(pathIn(dataDir)), store.countUnsaved()], [["BCDF.json"], 1]);
    mend();
    await until(() => store.countUnsaved() === 0);
    assert.deepEqual(
      [savedParty(dataDir, "BCDF").step, packsIn(fs.readFileSync(pathIn(dataDir, "BCDF.packs.json"), "utf8"))],
      [1, ownPacks],
    );
  });

  it("gets the whole party again after an append that it took only half of", async () => {
    await claim.save(claim.party);
    const write = fs.writeSync;
    mock.method(fs, "writeSync", (file, line) => write(file, line.subarray(0, 9)), { times: 1 });
    for (const step of [1, 2]) assert.equal(await claim.save({ ...claim.party, step }), "saved");
    assert.equal(savedParty(dataDir, "BCDF").step, 2);
  });

  it("is cleared of the drafts that a kill left", async () => {
    for (const file of ["BCDF.packs.json.tmp", "ZZZZ.json.tmp"]) fs.writeFileSync(pathIn(dataDir, file), "{");
    await store.sweep(Date.now());
    assert.deepEqual(fs.readdirSync(pathIn(dataDir)), ["BCDF.json"]);
  });

  it("gets a closed party at Ctrl+C", async () => {
    const server = await new ServerProcess().start();
    const table = await PuppetTable.gather(server.url, 1);
    const draft = await spoilSaves(server.dataDir, table);
    await table.seat("Zoe");
    assert.equal((await table.look()).unsaved, true);
    await table.disperse();
    fs.rmdirSync(draft);
    assert.equal(await server.stop("SIGINT"), 0);
    assert.equal(savedParty(server.dataDir, table.code).seats.at(-1).name, "Zoe");
  });

  describe("on the screens", () => {
    const served = useApp();
    for (const [code, diskFull] of [
      ["ENOSPC", true],
      ["EPERM", false],
    ]) {
      it(`is ${diskFull ? "" : "not "}called full after ${code}, and the warning goes by itself`, async () => {
        const table = await served.gather(1);
        failWrites(code);
        await table.tv.act("guard", { locked: true });
        const { unsaved, storage } = await table.look();
        assert.deepEqual([unsaved, storage.diskFull], [true, diskFull]);
        mend();
        await table.tv.sees((view) => !view.unsaved && !view.storage.diskFull);
      });
    }
  });
});
