import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newParty } from "../../server/party/party.ts";
import { DAY_MS } from "../../server/store/expiry.ts";
import { fileStoreIn } from "../support/file-store.ts";
import { FORMAT } from "../../server/store/format.ts";
import { encodePacks } from "../../server/store/packs-format.ts";
import { KEYS } from "../../server/store/redis-keys.ts";
import { RedisLink } from "../../server/store/redis-link.ts";
import { RedisStore } from "../../server/store/redis-store.ts";
import { Evening } from "../support/evening.ts";
import { assertOpensWhole, FIXTURES } from "../support/fixtures.ts";
import { cluedPack, packOf } from "../support/packs.ts";
import { useRedis } from "../support/redis.ts";
import { scratchFolder } from "../support/scratch.ts";

const PACKS = [packOf("own/1", [["moon", "sun"]])];
const CLUED = cluedPack("clued", 3);

/** `backing` opens a store as a new process would, and reaches behind it to a party's `party` or `packs`. */
function behavesAsAStore(backing) {
  let store;
  let warnings;
  const open = () => backing.open({ warn: (message) => warnings.push(message) });
  beforeEach(async () => {
    warnings = [];
    store = await open();
    await store.create(newParty("BCDF", "a"));
  });

  it("gives a party and its packs to the next process", async () => {
    const claim = await store.claim("BCDF");
    await claim.save({ ...claim.party, step: 1, ownPacks: PACKS });
    await claim.save({ ...claim.party, ownPacks: PACKS, step: 2 });
    const next = await open();
    const { party } = await next.claim("BCDF");
    assert.deepEqual([party.step, party.tvDeviceId, party.ownPacks, await next.count()], [2, "a", PACKS, 1]);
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
      [await second.save({ ...second.party, step: 2 }), await first.save({ ...first.party, ownPacks: PACKS })],
      ["saved", "lost"],
    );
    const { party } = await store.claim("BCDF");
    assert.deepEqual([party.step, party.ownPacks], [2, []]);
  });

  for (const content of ["", '{"format":1,"savedAt', '{"format":1,"savedAt":1,"party":{}}']) {
    it(`sets aside the damaged party ${JSON.stringify(content)}, whole, and frees its code without its packs`, async () => {
      await backing.write("BCDF", "packs", JSON.stringify({ format: 1, packs: PACKS }));
      await backing.write("BCDF", "party", content);
      assert.deepEqual([await store.claim("BCDF"), await store.count()], ["party-damaged", 0]);
      assert.deepEqual(await backing.setAside("party"), [content]);
      assert.match(warnings.join(), /BCDF.* is damaged, and was set aside as .*damaged/);
      await store.create(newParty("BCDF", "b"));
      assert.deepEqual((await store.claim("BCDF")).party.ownPacks, []);
    });
  }

  const whole = [...encodePacks(PACKS)].join("");
  for (const content of ["", "[", whole.slice(0, -9), whole.replace('"moon"', "7")]) {
    it(`sets aside the damaged packs ${JSON.stringify(content.slice(-12))}, and notes the loss in their party`, async () => {
      const first = await store.claim("BCDF");
      await first.save({ ...first.party, ownPacks: PACKS, choices: { packs: ["own/1", "en/food"] } });
      await backing.write("BCDF", "packs", content);
      const { savedAt } = await store.claim("BCDF");
      const { party, ...claim } = await (await open()).claim("BCDF");
      assert.deepEqual(
        [party.ownPacks, party.packsLostAt, party.choices.packs, claim.savedAt, await backing.setAside("packs")],
        [[], 0, ["en/food"], savedAt, [content]],
      );
    });
  }

  const countsAfter = async (...days) => {
    const counts = [];
    for (const day of days) counts.push(await store.sweep(Date.now() + day * DAY_MS).then(() => store.count()));
    return counts;
  };
  const saveAndLeave = async (change) => {
    const claim = await store.claim("BCDF");
    await claim.save({ ...claim.party, ...change });
    claim.release();
  };

  it("keeps a party with packs for 90 days, though it never played", async () => {
    await saveAndLeave({ ownPacks: PACKS });
    assert.deepEqual(await countsAfter(3, 89.99, 90.01), [1, 1, 0]);
  });

  for (const [packs, counts] of [
    [PACKS, [1, 1, 0]],
    [[], [0, 0, 0]],
  ]) {
    it(`goes by the ${packs.length} packs of an unplayed party that was saved in format 1`, async () => {
      const { party } = JSON.parse(FIXTURES[0].party);
      const unplayed = { ...party, code: "BCDF", match: null, matchNumber: 0 };
      await backing.write("BCDF", "party", JSON.stringify({ format: 1, savedAt: Date.now(), party: unplayed }));
      await backing.write("BCDF", "packs", JSON.stringify({ format: 1, packs }));
      assert.deepEqual(await countsAfter(3, 89.99, 90.01), counts);
    });
  }

  for (const people of [0, 1]) {
    const title = people ? "one person, long gone, played for 90 days" : "only computer players played for a day";
    it(`keeps a party in which ${title}`, async () => {
      const evening = new Evening(people, { packs: [CLUED] });
      for (let bots = 0; bots < 4; bots += 1) evening.does("TV", "addBot");
      for (let match = 0; match < 2; match += 1) {
        evening.does("TV", "start");
        evening.does("TV", "abandon");
        for (const { id, deviceId } of evening.party.seats)
          if (deviceId && match === 0) evening.does("TV", "remove", { seatId: id });
      }
      await saveAndLeave({ ...evening.party, code: "BCDF" });
      assert.deepEqual(await countsAfter(0.99, 1.01), [1, people]);
    });
  }

  it("leaves a party from a newer version untouched, however old", async () => {
    await backing.write("BCDF", "party", JSON.stringify({ format: FORMAT + 1 }));
    await store.sweep(Date.now() + 999 * DAY_MS);
    assert.deepEqual([await store.claim("BCDF"), await store.create(newParty("BCDF", ""))], ["party-too-new", false]);
    assert.equal(await backing.read("BCDF", "party"), JSON.stringify({ format: FORMAT + 1 }));
  });

  it("keeps a party 90 days after its last use, one that never played for a day, and one in use for as long as it is", async () => {
    await store.create(newParty("LIVE", ""));
    await store.create(newParty("USED", ""));
    const used = await store.claim("USED");
    await used.save({ ...used.party, matchNumber: 1, ownPacks: PACKS });
    used.release();
    await store.claim("LIVE");
    const left = [];
    for (const days of [0.99, 1.01, 89.99, 90.01])
      left.push(await store.sweep(Date.now() + days * DAY_MS).then(() => store.count()));
    assert.deepEqual([left, await backing.read("USED", "packs")], [[3, 2, 2, 1], null]);
    assert.equal((await store.peek("LIVE")).code, "LIVE");
  });

  for (const fixture of FIXTURES) {
    it(`opens ${fixture.name} whole, plays it on to a result, and saves it in the present format`, async () => {
      await backing.write(fixture.code, "party", fixture.party);
      if (fixture.packs) await backing.write(fixture.code, "packs", fixture.packs);
      const claim = await store.claim(fixture.code);
      assertOpensWhole(claim.party, fixture);
      await claim.save(claim.party);
      assert.equal(JSON.parse(await backing.read(fixture.code, "party")).format, FORMAT);
      assert.deepEqual((await (await open()).claim(fixture.code)).party, claim.party);
    });
  }
}

describe("a store in files", () => {
  let dataDir;
  beforeEach(() => (dataDir = scratchFolder()));
  const pathOf = (file) => join(dataDir, "parties", file);
  const fileOf = (code, part) => pathOf(part === "party" ? `${code}.json` : `${code}.packs.json`);
  behavesAsAStore({
    open: (log) => fileStoreIn(dataDir, log),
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

  describe("with packs of several pieces", () => {
    const pairs = Array.from({ length: 12_000 }, (_, at) => [`moon${at}`, `sun${at}`]);
    const large = [packOf("own/1", pairs)];
    const quiet = { warn: () => undefined };
    const claimAfresh = async () => (await open(quiet)).claim("BCDF");
    const keys = async () =>
      (await redis.client.keys("*")).map((key) => key.split(":").slice(1, 3).join(":")).toSorted();
    const longestValue = async () => {
      const hashes = [await redis.client.hvals(KEYS.party("BCDF")), await redis.client.hvals(KEYS.morePacks("BCDF"))];
      return Math.max(...hashes.flat().map(({ length }) => length));
    };
    let claim;
    beforeEach(async () => {
      claim = await claimAfresh();
      assert.equal(await claim.save({ ...claim.party, ownPacks: large }), "saved");
    });

    it("keeps them for good in short values, and leaves no piece behind when they shrink", async () => {
      assert.ok((await longestValue()) < 300_000);
      assert.equal(await redis.client.ttl(KEYS.morePacks("BCDF")), -1);
      const next = await claimAfresh();
      assert.deepEqual(next.party.ownPacks, large);
      await next.save({ ...next.party, ownPacks: PACKS });
      assert.deepEqual([(await claimAfresh()).party.ownPacks, await keys()], [PACKS, ["expiries", "party:BCDF"]]);
    });

    it("cuts format 1’s one value into pieces as it opens it", async () => {
      await redis.client.del(KEYS.morePacks("BCDF"));
      await redis.client.hset(KEYS.party("BCDF"), "packs", JSON.stringify({ format: 1, packs: large }));
      assert.deepEqual((await claimAfresh()).party.ownPacks, large);
      assert.ok((await longestValue()) < 300_000);
      assert.deepEqual((await claimAfresh()).party.ownPacks, large);
    });

    it("is not changed by the draft of an earlier claim, which expires", async () => {
      await claimAfresh();
      assert.equal(await claim.save({ ...claim.party, ownPacks: [packOf("own/2", pairs.slice(1))] }), "lost");
      const [draft] = await redis.client.keys(KEYS.draft("*"));
      assert.ok((await redis.client.ttl(draft)) > 0);
      assert.deepEqual((await claimAfresh()).party.ownPacks, large);
    });

    it("keeps the old packs if Redis loses part of a draft, and saves the new ones later", async () => {
      const [link, next] = [links.at(-1), [packOf("own/2", pairs.slice(1))]];
      const script = link.script.bind(link);
      link.script = (...call) => (delete link.script, script(...call).then(() => redis.client.del(call[1][0])));
      assert.equal(await claim.save({ ...claim.party, ownPacks: next }), "failed");
      assert.match(await redis.client.hget(KEYS.party("BCDF"), "packs"), /"own\/1"/);
      await claim.catchUp();
      assert.deepEqual((await claimAfresh()).party.ownPacks, next);
    });

    it("sets all pieces aside if one is missing", async () => {
      await redis.client.hdel(KEYS.morePacks("BCDF"), "2");
      assert.equal((await claimAfresh()).party.packsLostAt, 0);
      assert.deepEqual(await keys(), ["damaged:BCDF", "damaged:BCDF", "expiries", "party:BCDF"]);
    });

    it("clears them with their party", async () => {
      await (await open(quiet)).sweep(Date.now() + 91 * DAY_MS);
      assert.deepEqual(await keys(), []);
    });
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
    await newer.save({ ...newer.party, ownPacks: PACKS });
    await redis.client.flushall();
    const results = [];
    for (const [step, claim] of [older, newer, older].entries())
      results.push(await claim.save({ ...claim.party, step }));
    const { party } = await (await open(console)).claim("BCDF");
    assert.deepEqual([results, party.step, party.ownPacks], [["saved", "saved", "lost"], 1, PACKS]);
  });
});
