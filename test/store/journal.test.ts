import assert from "node:assert/strict";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { mock } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { replay } from "../../server/store/patches.ts";
import { fileStoreIn } from "../support/file-store.ts";
import { packOf } from "../support/packs.ts";
import { savedParty } from "../support/saved.ts";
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

describe("the journal", () => {
  const CODES = ["KRTZ", "BCDF", "GHJK"];
  let states, dataDir, store, claim, warnings;
  const pathOf = (file = "") => join(dataDir, "parties", file);
  const journals = () => fs.readdirSync(pathOf()).filter((file) => file.startsWith("journal-"));
  const journal = () => pathOf(journals()[0]);
  const saved = (code = "KRTZ") => savedParty(dataDir, code);
  const stateOf = (at, code = "KRTZ") => withoutPacks({ ...states.at(at), code });
  const restart = () => (store = fileStoreIn(dataDir, { warn: (message) => warnings.push(message) }));
  const saveUpTo = async (last, claims = [claim]) => {
    for (const party of states.slice(0, last + 1))
      for (const each of claims) assert.equal(await each.save({ ...party, code: each.party.code }), "saved");
  };
  const claimAll = async () => [claim, await store.claim(CODES[1]), await store.claim(CODES[2])];
  before(() => (states = statesOfNight()));
  beforeEach(async () => {
    [dataDir, warnings] = [scratchFolder(), []];
    restart();
    for (const code of CODES) await store.create({ ...states[0], code });
    claim = await store.claim("KRTZ");
  });
  afterEach(() => mock.restoreAll());

  it("holds each state of a night as soon as it is saved, and gives way to the party's file once it is long", async () => {
    for (const [at, party] of [...states, ...states, ...states].entries()) {
      await claim.save(party);
      if (at % 29 === 0) assert.deepEqual(saved(), withoutPacks(party));
    }
    await until(() => journals().length === 0);
    assert.deepEqual(saved(), stateOf(-1));
    await saveUpTo(2);
    assert.deepEqual([saved(), journals().length], [stateOf(2), 1]);
  });

  it("does not write the other records again when the oldest is dropped", async () => {
    const last = states.at(-1);
    const { played } = last.night;
    await claim.save({ ...last, records: played });
    const next = { ...last, records: played.slice(1) };
    await claim.save(next);
    assert.ok(played.length > 2 && fs.statSync(journal()).size < 200);
    assert.deepEqual(saved(), withoutPacks(next));
  });

  it("gives each party its save before, when cut at any byte", async () => {
    const [claims, ends] = [(await claimAll()).slice(0, 2), [[0], [0]]];
    await saveUpTo(0, claims);
    for (const party of states.slice(1, 7))
      for (const [at, each] of claims.entries()) {
        await each.save({ ...party, code: CODES[at] });
        ends[at].push(fs.statSync(journal()).size);
      }
    for (let length = fs.statSync(journal()).size; length >= 0; length -= 1) {
      fs.truncateSync(journal(), length);
      for (const [at, own] of ends.entries()) {
        const whole = own.findLastIndex((end) => end <= length);
        assert.deepEqual(saved(CODES[at]), stateOf(whole, CODES[at]), `cut at ${String(length)}`);
      }
    }
  });

  it("stops at a line that a power cut left as zeros, for that party alone", async () => {
    const [, other] = await claimAll();
    await saveUpTo(3, [claim, other]);
    const from = fs.statSync(journal()).size;
    await other.save({ ...states[4], code: "BCDF" });
    const to = fs.statSync(journal()).size;
    for (const party of states.slice(4, 7)) await claim.save(party);
    await other.save({ ...states[5], code: "BCDF" });
    fs.writeFileSync(journal(), fs.readFileSync(journal()).fill(0, from, to));
    assert.deepEqual([saved(), saved("BCDF")], [stateOf(6), stateOf(3, "BCDF")]);
  });

  it("goes on from a torn line, and loses nothing that is saved after it", async () => {
    await saveUpTo(3, await claimAll());
    await claim.save(states[4]);
    fs.truncateSync(journal(), fs.statSync(journal()).size - 5);
    claim = await restart().claim("KRTZ");
    assert.deepEqual(claim.party, states[3]);
    for (const party of states.slice(5, 8)) await claim.save(party);
    assert.deepEqual([(await restart().claim("KRTZ")).party, journals().length], [states[7], 2]);
  });

  it("is not applied to a file that has been written since, nor to one put back from a backup", async () => {
    const backup = fs.readFileSync(pathOf("BCDF.json"));
    await saveUpTo(5, await claimAll());
    claim.release();
    await saveUpTo(1, [await store.claim("KRTZ")]);
    fs.writeFileSync(pathOf("BCDF.json"), backup);
    assert.deepEqual(CODES.map(saved), [stateOf(1), stateOf(0, "BCDF"), stateOf(5, "GHJK")]);
  });

  it("is gone once the last of its rooms has closed, and a party's file opens when laid out by an editor", async () => {
    const claims = await claimAll();
    await saveUpTo(3, claims);
    const counts = [];
    for (const each of claims) {
      each.release();
      await store.catchUp();
      counts.push(journals().length);
    }
    assert.deepEqual(counts, [1, 1, 0]);
    const file = pathOf("KRTZ.json");
    fs.writeFileSync(file, `${JSON.stringify(JSON.parse(fs.readFileSync(file, "utf8")), null, 2)}\n`);
    assert.deepEqual((await restart().claim("KRTZ")).party, states[3]);
  });

  for (const [whose, before] of Object.entries({ "that is in use": () => store, "that a kill left": restart }))
    it(`is folded into the parties' files by a sweep: one ${whose}`, async () => {
      await saveUpTo(4, await claimAll());
      await before().sweep(Date.now());
      assert.deepEqual([journals(), CODES.map(saved)], [[], CODES.map((code) => stateOf(4, code))]);
    });

  for (const [whose, before] of Object.entries({ "that is in use": () => store, "that a kill left": restart }))
    it(`goes at the next sweep if a virus scanner held it at the last: one ${whose}`, async () => {
      await saveUpTo(1);
      const { mock: rm } = mock.method(fs.promises, "rm", () => Promise.reject(new Error("EBUSY")));
      syncBuiltinESMExports();
      await before()
        .sweep(Date.now())
        .finally(() => (rm.restore(), syncBuiltinESMExports()));
      assert.equal(journals().length, 1);
      await store.sweep(Date.now());
      assert.deepEqual([journals(), saved()], [[], stateOf(1)]);
    });

  it("is kept after a kill for as long as the disk will not take one of its parties", async () => {
    await saveUpTo(4, await claimAll());
    const { mock: rename } = mock.method(fs.promises, "rename", () => Promise.reject(new Error("EROFS")));
    syncBuiltinESMExports();
    await restart()
      .sweep(Date.now())
      .finally(() => (rename.restore(), syncBuiltinESMExports()));
    assert.deepEqual([journals().length, (await store.claim("KRTZ")).party], [1, states[4]]);
  });

  it("leaves a damaged party to be named as such, and recovers the others", async () => {
    await saveUpTo(4, await claimAll());
    fs.writeFileSync(pathOf("BCDF.json"), '{"format":2,"sav');
    await restart().sweep(Date.now());
    assert.equal(await store.claim("BCDF"), "party-damaged");
    await store.sweep(Date.now());
    assert.deepEqual([journals(), saved()], [[], stateOf(4)]);
  });

  it("is named if it cannot be read", async () => {
    fs.mkdirSync(pathOf("journal-0.jsonl"));
    assert.deepEqual((await restart().claim("KRTZ")).party, states[0]);
    assert.match(warnings.join(), /journal-0\.jsonl cannot be read \(EISDIR\)/);
  });

  it("can be read only by its user", async function () {
    if (process.platform === "win32") this.skip();
    await saveUpTo(1);
    assert.equal(fs.statSync(journal()).mode & 0o777, 0o600);
  });

  for (const [what, meddle] of Object.entries({
    "its file is deleted": () => fs.rmSync(pathOf("KRTZ.json")),
    "its packs are deleted": () => fs.rmSync(pathOf("KRTZ.packs.json")),
    "the folder is deleted": () => fs.rmSync(pathOf(), { recursive: true }),
    "the folder is moved to the bin": () => fs.renameSync(pathOf(), join(dataDir, "bin")),
  }))
    it(`loses no later save of a party, nor its packs, if ${what}`, async () => {
      const ownPacks = [packOf("own/1", [["moon", "sun"]])];
      // Another party keeps the journal open.
      await saveUpTo(1, await claimAll());
      await claim.save({ ...states[2], ownPacks });
      meddle();
      for (const party of states.slice(3, 6)) {
        await claim.save({ ...party, ownPacks });
        assert.deepEqual((await restart().claim("KRTZ")).party, { ...party, ownPacks });
      }
    });

  it("is flushed once for a burst of saves by several parties, none of which waits for it", async () => {
    const claims = await claimAll();
    await saveUpTo(0, claims);
    const { mock: flush } = mock.method(fs, "fdatasync");
    await saveUpTo(8, claims);
    const { ino } = fs.statSync(journal());
    const isOfJournal = (fd) => fs.fstatSync(fd).ino === ino;
    let flushes = 0;
    // Stores that earlier tests dropped flush their own journals too.
    flush.mockImplementation((fd, done) => ((flushes += Number(isOfJournal(fd))), done()));
    assert.equal(flush.callCount(), 0);
    await until(() => flushes === 1);
  });

  for (const [what, meddle] of Object.entries({
    "a flush fails, since the disk may have dropped its end": () =>
      mock.method(fs, "fdatasync", (_fd, done) => done(new Error("EIO"))),
    "it is deleted": () => fs.rmSync(journal()),
    "the whole folder is deleted": () => fs.rmSync(dataDir, { recursive: true }),
    "it is replaced by a copy": () => {
      const path = journal();
      fs.renameSync(path, pathOf("original"));
      fs.copyFileSync(pathOf("original"), path);
    },
  }))
    it(`has its parties written whole if ${what}`, async () => {
      await saveUpTo(3, await claimAll());
      meddle();
      const inOwnFile = (code) => replay(fs.readFileSync(pathOf(`${code}.json`), "utf8"), []).party;
      await until(() =>
        CODES.every(
          (code) => fs.existsSync(pathOf(`${code}.json`)) && isDeepStrictEqual(inOwnFile(code), stateOf(3, code)),
        ),
      );
    });
});
