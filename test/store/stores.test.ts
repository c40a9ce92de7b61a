import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newParty } from "../../server/party/party.ts";
import { FileStore } from "../../server/store/file-store.ts";
import { DAY_MS } from "../../server/store/format.ts";
import { KEYS } from "../../server/store/redis-keys.ts";
import { RedisLink } from "../../server/store/redis-link.ts";
import { RedisStore } from "../../server/store/redis-store.ts";
import { packOf } from "../support/packs.ts";
import { useRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";

const PACKS = [packOf("own/1", [["moon", "sun"]])];
const FIXTURES = new URL("../fixtures/format-1/", import.meta.url);

/** `shelf` opens a store as a new process would, and reaches behind it to a party's `party` or `packs`. */
function behavesAsAStore(shelf) {
  let store;
  let warnings;
  const open = () => shelf.open({ warn: (message) => warnings.push(message) });
  beforeEach(async () => {
    warnings = [];
    store = await open();
    await store.create(newParty("BCDF", "a"));
  });

  it("gives a party and its packs to the next process", async () => {
    const claim = await store.claim("BCDF");
    await claim.save({ ...claim.party, step: 1 }, PACKS);
    await claim.save({ ...claim.party, step: 2 });
    const next = await open();
    const { party, ownPacks } = await next.claim("BCDF");
    assert.deepEqual([party.step, party.tvTokenHash, ownPacks, await next.count()], [2, "a", PACKS, 1]);
  });

  it("gives a code to only one of those who ask at once, and knows no other code", async () => {
    const made = await Promise.all(["a", "b", "c"].map((token) => store.create(newParty("BCDFHJKM", token))));
    assert.deepEqual(made, [true, false, false]);
    assert.deepEqual([await store.claim("ZZZZ"), await store.peek("ZZZZ")], ["no-such-party", null]);
  });

  it("refuses the saves of an earlier claim, packs and all, and is not disturbed by a peek", async () => {
    const [first, second] = [await store.claim("BCDF"), await store.claim("BCDF")];
    first.release();
    await store.peek("BCDF");
    assert.deepEqual(
      [await second.save({ ...second.party, step: 2 }), await first.save(first.party, PACKS)],
      ["saved", "lost"],
    );
    const { party, ownPacks } = await store.claim("BCDF");
    assert.deepEqual([party.step, ownPacks], [2, []]);
  });

  for (const content of ["", '{"format":1,"savedAt', '{"format":1,"savedAt":1,"party":{}}']) {
    it(`sets aside the damaged party ${JSON.stringify(content)}, whole, and frees its code without its packs`, async () => {
      await shelf.write("BCDF", "packs", JSON.stringify({ format: 1, packs: PACKS }));
      await shelf.write("BCDF", "party", content);
      assert.deepEqual([await store.claim("BCDF"), await store.count()], ["party-damaged", 0]);
      assert.deepEqual(await shelf.setAside("party"), [content]);
      assert.match(warnings.join(), /BCDF.* is damaged, and was set aside as .*damaged/);
      await store.create(newParty("BCDF", "b"));
      assert.deepEqual((await store.claim("BCDF")).ownPacks, []);
    });
  }

  it("sets aside damaged packs, and opens their party without them", async () => {
    await shelf.write("BCDF", "packs", "[");
    const { party, ownPacks } = await store.claim("BCDF");
    assert.deepEqual([party.code, ownPacks, await shelf.setAside("packs")], ["BCDF", [], ["["]]);
  });

  it("leaves a party from a newer version untouched, however old", async () => {
    await shelf.write("BCDF", "party", '{"format":2}');
    await store.sweep(Date.now() + 999 * DAY_MS);
    assert.deepEqual([await store.claim("BCDF"), await store.create(newParty("BCDF", ""))], ["party-too-new", false]);
    assert.equal(await shelf.read("BCDF", "party"), '{"format":2}');
  });

  it("keeps a party 90 days after its last use, one that never played for a day, and one in use for as long as it is", async () => {
    await store.create(newParty("LIVE", ""));
    await store.create(newParty("USED", ""));
    const used = await store.claim("USED");
    await used.save({ ...used.party, matchNumber: 1 }, PACKS);
    used.release();
    await store.claim("LIVE");
    const left = [];
    for (const days of [0.99, 1.01, 89.99, 90.01])
      left.push(await store.sweep(Date.now() + days * DAY_MS).then(() => store.count()));
    assert.deepEqual([left, await shelf.read("USED", "packs")], [[3, 2, 2, 1], null]);
    assert.equal((await store.peek("LIVE")).code, "LIVE");
  });

  it("opens what a release saved in format 1", async () => {
    const [party, packs] = ["BBBB.json", "BBBB.packs.json"].map((file) =>
      readFileSync(new URL(file, FIXTURES), "utf8"),
    );
    await shelf.write("BBBB", "party", party);
    await shelf.write("BBBB", "packs", packs);
    const claim = await store.claim("BBBB");
    assert.deepEqual([claim.party, claim.ownPacks], [JSON.parse(party).party, JSON.parse(packs).packs]);
  });
}

describe("a store in files", () => {
  let dataDir;
  beforeEach(() => (dataDir = scratchFolder()));
  const pathOf = (file) => join(dataDir, "parties", file);
  const fileOf = (code, part) => pathOf(part === "party" ? `${code}.json` : `${code}.packs.json`);
  behavesAsAStore({
    open: (log) => new FileStore(dataDir, log),
    write: (code, part, content) => writeFileSync(fileOf(code, part), content),
    read: (code, part) => (existsSync(fileOf(code, part)) ? readFileSync(fileOf(code, part), "utf8") : null),
    setAside: (part) =>
      readdirSync(pathOf(""))
        .filter((file) => file.includes("damaged") && file.includes("packs") === (part === "packs"))
        .map((file) => readFileSync(pathOf(file), "utf8")),
  });
});

describe("a store in Redis", () => {
  const redis = useRedis();
  const links = [];
  async function open(log, processId = `process-${links.length}`) {
    links.push(await RedisLink.open(redis.url, log));
    return new RedisStore(links.at(-1), processId, log);
  }
  beforeEach(() => redis.client.flushall());
  afterEach(() => links.splice(0).forEach((link) => link.close()));
  behavesAsAStore({
    open,
    write: (code, part, content) => redis.client.hset(KEYS.party(code), part, content),
    read: (code, part) => redis.client.hget(KEYS.party(code), part),
    setAside: async (part) =>
      Promise.all((await redis.client.keys("*:damaged:*")).map((key) => redis.client.hget(key, part))),
  });

  it("neither hands over nor clears a party that a living process has open", async () => {
    const [holder, other] = [await open(console, "holder"), await open(console)];
    await redis.client.set(KEYS.lease("holder"), "alive");
    await holder.claim("BCDF");
    await other.sweep(Date.now() + 999 * DAY_MS);
    assert.deepEqual([await other.claim("BCDF"), await other.count()], ["server-error", 1]);
  });

  it("ends with the newer claim’s party and packs when Redis loses both, though the older is back first", async () => {
    const older = await (await open(console)).claim("BCDF");
    const newer = await (await open(console)).claim("BCDF");
    await newer.save(newer.party, PACKS);
    await redis.client.flushall();
    const results = [];
    for (const [step, claim] of [older, newer, older].entries())
      results.push(await claim.save({ ...claim.party, step }));
    const { party, ownPacks } = await (await open(console)).claim("BCDF");
    assert.deepEqual([results, party.step, ownPacks], [["saved", "saved", "lost"], 1, PACKS]);
  });
});
