import assert from "node:assert/strict";
import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newParty } from "../../server/party/party.ts";
import { DAY_MS } from "../../server/store/expiry.ts";
import { fileStoreIn } from "../support/file-store.ts";
import { FORMAT } from "../../server/store/format.ts";
import { packOf } from "../support/packs.ts";
import { scratchFolder } from "../support/scratch.ts";

function open(dataDir = scratchFolder()) {
  const warnings = [];
  const fileOf = (name) => join(dataDir, "parties", name);
  return {
    store: fileStoreIn(dataDir, { warn: (message) => warnings.push(message) }),
    dataDir,
    warnings,
    fileOf,
    files: () => readdirSync(fileOf("")),
  };
}

describe("the file store", () => {
  it("gives a party and its packs to the next process, and never one code twice", async () => {
    const { store, dataDir } = open();
    const packs = [packOf("own/1", [["moon", "sun"]])];
    assert.deepEqual(
      [await store.create(newParty("BCDF", "a")), await store.create(newParty("BCDF", "b"))],
      [true, false],
    );
    const claim = await store.claim("BCDF");
    await claim.save({ ...claim.party, step: 1, ownPacks: packs });
    await claim.save({ ...claim.party, ownPacks: packs, step: 2 });

    const next = open(dataDir).store;
    const { party } = await next.claim("BCDF");
    assert.deepEqual(
      [party.step, party.tvDeviceId, party.ownPacks, next.count(), await next.claim("ZZZZ")],
      [2, "a", packs, 1, "no-such-party"],
    );
  });

  it("refuses the saves of an earlier claim", async () => {
    const { store } = open();
    await store.create(newParty("BCDF", ""));
    const [first, second] = [await store.claim("BCDF"), await store.claim("BCDF")];
    first.release();
    assert.deepEqual(
      [await second.save({ ...second.party, step: 2 }), await first.save(first.party)],
      ["saved", "lost"],
    );
    assert.equal((await store.peek("BCDF")).step, 2);
  });

  it("writes files that only their user can read", async function () {
    if (process.platform === "win32") this.skip();
    const { store, fileOf } = open();
    await store.create(newParty("BCDF", ""));
    assert.deepEqual(
      [fileOf(""), fileOf("BCDF.json")].map((path) => statSync(path).mode & 0o777),
      [0o700, 0o600],
    );
  });

  for (const [kind, content] of Object.entries({
    empty: "",
    "cut short": '{"format":1,"savedAt',
    "missing its parts": '{"format":1,"savedAt":1,"party":{}}',
  })) {
    it(`sets aside a file that is ${kind}, whole, and says so`, async () => {
      const { store, fileOf, files, warnings } = open();
      await store.create(newParty("BCDF", ""));
      writeFileSync(fileOf("BCDF.json"), content);
      assert.equal(await store.claim("BCDF"), "party-damaged");
      assert.match(files().join(), /^BCDF\.json\.damaged-\d+$/);
      assert.equal(readFileSync(fileOf(files()[0]), "utf8"), content);
      assert.match(warnings.join(), /damaged, and was set aside as BCDF\.json\.damaged/);
    });
  }

  const stepTo = (value) => `\n${JSON.stringify([{ op: "replace", path: "/party/step", value }])}`;
  for (const [end, torn] of Object.entries({ whole: "", torn: stepTo(3).slice(0, -4), zeros: `\n\0\0${stepTo(4)}` }))
    it(`opens a file to which an earlier version appended its changes, the last of them ${end}`, async () => {
      const { store, fileOf } = open();
      await store.create(newParty("BCDF", ""));
      appendFileSync(fileOf("BCDF.json"), stepTo(1) + stepTo(2) + torn);
      assert.equal((await store.claim("BCDF")).party?.step, 2);
    });

  it("leaves a file from a newer version untouched, however old", async () => {
    const { store, fileOf } = open();
    await store.create(newParty("BCDF", ""));
    writeFileSync(fileOf("BCDF.json"), JSON.stringify({ format: FORMAT + 1 }));
    await store.sweep(Date.now() + 999 * DAY_MS);
    assert.deepEqual([await store.claim("BCDF"), await store.create(newParty("BCDF", ""))], ["party-too-new", false]);
    assert.equal(readFileSync(fileOf("BCDF.json"), "utf8"), JSON.stringify({ format: FORMAT + 1 }));
  });

  it("keeps a party 90 days after its last use, one that never played for a day, and one in use for as long as it is", async () => {
    const { store, files } = open();
    for (const [code, matchNumber] of [
      ["IDLE", 0],
      ["LIVE", 0],
      ["USED", 1],
    ])
      await store.create({ ...newParty(code, ""), matchNumber });
    const used = await store.claim("USED");
    await used.save({ ...used.party, ownPacks: [] });
    used.release();
    await store.claim("LIVE");
    const left = [];
    for (const days of [0.99, 1.01, 89.99, 90.01])
      left.push(await store.sweep(Date.now() + days * DAY_MS).then(() => store.count()));
    assert.deepEqual([left, files()], [[3, 2, 2, 1], ["LIVE.json"]]);
  });
});
