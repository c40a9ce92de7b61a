import assert from "node:assert/strict";
import fs from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { mock } from "node:test";
import { fileStoreIn } from "../support/file-store.ts";
import { replay } from "../../server/store/journal.ts";
import { HostedEvening, playEight } from "../support/hosted.ts";
import { scratchFolder } from "../support/scratch.ts";
import { until } from "../support/until.ts";

const withoutPacks = ({ ownPacks: _apart, ...party }) => party;

/** Every state of a mixed night, from the empty lobby on. */
function statesOfNight() {
  const evening = Object.assign(new HostedEvening(0, { seed: 2 }), { saves: false });
  const states = [evening.party];
  evening.onStep = (_before, _changed, party) => states.push(party);
  for (const name of ["Zoë", "李小龙 🐉", "a/b~c", "Line\u2028break", "Eve"]) evening.joins(name);
  playEight(evening, 2, { clues: "typed" });
  return states;
}

describe("a party's file", () => {
  let states, dataDir, path, store, claim;
  const reopened = async () => withoutPacks((await fileStoreIn(dataDir).claim("KRTZ")).party);
  const linesOf = () => fs.readFileSync(path, "utf8").split("\n");
  const fileMethods = () => open(path).then((file) => file.close().then(() => Object.getPrototypeOf(file)));
  before(() => (states = statesOfNight()));
  beforeEach(async () => {
    path = join((dataDir = scratchFolder()), "parties", "KRTZ.json");
    store = fileStoreIn(dataDir);
    await store.create(states[0]);
    claim = await store.claim("KRTZ");
  });
  afterEach(() => (mock.restoreAll(), claim.release(), store.catchUp()));

  it("holds each state of a night as soon as it is saved, and is written afresh before it grows long", async () => {
    const sizes = [];
    for (const [at, party] of [...states, ...states, ...states].entries()) {
      await claim.save(party);
      sizes.push(fs.statSync(path).size);
      if (at % 29 === 0) assert.deepEqual(replay(fs.readFileSync(path, "utf8")).party, withoutPacks(party));
    }
    const rewrites = sizes.filter((size, at) => size < sizes[at - 1]).length;
    assert.ok(rewrites > 0 && rewrites < sizes.length / 100 && Math.max(...sizes) < 300_000);
    assert.deepEqual(await reopened(), withoutPacks(states.at(-1)));
  });

  it("does not write the other records again when the oldest is dropped", async () => {
    const last = states.at(-1);
    const { played } = last.night;
    await claim.save({ ...last, records: played });
    const next = { ...last, records: played.slice(1) };
    await claim.save(next);
    assert.ok(played.length > 2 && linesOf().at(-1).length < 200, linesOf().at(-1));
    assert.deepEqual(await reopened(), withoutPacks(next));
  });

  it("falls back to the save before, cut at any byte after its first line, or with zeros there", async () => {
    const [saved, ends] = [states.slice(0, 9), []];
    for (const party of saved) await claim.save(party).then(() => ends.push(fs.statSync(path).size));
    const bytes = fs.readFileSync(path);
    for (let length = ends[0]; length <= bytes.length; length += 1) {
      const expected = withoutPacks(saved[ends.findLastIndex((end) => end <= length)]);
      assert.deepEqual(replay(bytes.subarray(0, length).toString()).party, expected, `cut at ${String(length)}`);
    }
    assert.deepEqual(replay(bytes.fill(0, ends[3] + 9, ends[5] - 9).toString()).party, withoutPacks(saved[3]));
  });

  it("goes on from a torn line, and loses nothing that is saved after it", async () => {
    for (const party of states.slice(0, 4)) await claim.save(party);
    fs.truncateSync(path, fs.statSync(path).size - 5);
    claim = await (store = fileStoreIn(dataDir)).claim("KRTZ");
    assert.deepEqual(claim.party, states[2]);
    for (const party of states.slice(4, 7)) await claim.save(party);
    assert.deepEqual(await reopened(), withoutPacks(states[6]));
  });

  it("is one line again once its room has closed, and opens when laid out by an editor", async () => {
    for (const party of states.slice(0, 4)) await claim.save(party);
    assert.equal(linesOf().length, 4);
    claim.release();
    await store.catchUp();
    assert.equal(linesOf().length, 1);
    fs.writeFileSync(path, `${JSON.stringify(JSON.parse(linesOf()[0]), null, 2)}\n`);
    assert.deepEqual(await reopened(), withoutPacks(states[3]));
  });

  for (const [how, meddle] of Object.entries({
    deleted: () => fs.rmSync(dataDir, { recursive: true }),
    replaced: () => (fs.copyFileSync(path, `${path}.copy`), fs.renameSync(`${path}.copy`, path)),
  }))
    it(`holds the next save after it was ${how} while open`, async () => {
      await claim.save(states[1]);
      meddle();
      await store.peek("KRTZ");
      assert.equal(await claim.save(states[2]), "saved");
      assert.deepEqual([await reopened(), store.count()], [withoutPacks(states[2]), 1]);
    });

  it("is flushed once for a burst of saves, none of which waits for it", async () => {
    await claim.save(states[0]);
    const { mock: flush } = mock.method(await fileMethods(), "datasync");
    for (const party of states.slice(1, 9)) await claim.save(party);
    assert.equal(flush.callCount(), 0);
    await until(() => flush.callCount() === 1);
  });

  it("is written afresh if a flush fails, since the disk may have dropped its end", async () => {
    for (const party of states.slice(0, 4)) await claim.save(party);
    mock.method(await fileMethods(), "datasync", () => Promise.reject(new Error("EIO")));
    await until(() => linesOf().length === 1);
    assert.deepEqual(await reopened(), withoutPacks(states[3]));
  });
});
