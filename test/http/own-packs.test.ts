import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workbook } from "../packs/workbooks.ts";
import { useApp } from "../support/app.ts";
import { packsIn } from "../support/fixtures.ts";
import { packOf } from "../support/packs.ts";
import { until } from "../support/until.ts";

describe("a party’s own packs", () => {
  const served = useApp();
  // As the form sends pasted text, which spares a short list a process of its own.
  const asPasted = (path, body) =>
    typeof body === "string" && !path.includes("encoding") ? `${path.includes("?") ? "&" : "?"}encoding=utf-8` : "";
  const send = (table, screen, path, body) =>
    fetch(`${served.url}/api/parties/${table.code}/packs${path}${asPasted(path, body)}`, {
      method: body ? "POST" : "GET",
      body,
      headers: { Authorization: `Bearer ${screen.options.token}` },
    });
  const answer = async (...request) => {
    const response = await send(...request);
    return { status: response.status, ...(await response.json()) };
  };
  const ownPacks = async (table) => (await table.look()).packs.filter((pack) => pack.own);
  const pairs = (count) => Array.from({ length: count }, (_, index) => `left${index},right${index}`).join("\n");
  const packsFile = (table) => join(served.dataDir, "parties", `${table.code}.packs.json`);
  async function reopen(table, meanwhile = () => {}) {
    await table.disperse();
    await until(() => !served.colyseus.getRoomById(table.tv.room.roomId));
    await served.store.peek(table.code);
    meanwhile();
    [table.tv, ...table.players] = await Promise.all([table.tv, ...table.players].map((screen) => screen.rejoin()));
  }

  it("are checked first: counts and problems, and the words only on request", async () => {
    const table = await served.gather(1);
    const list = "1. moon / sun\n2. tea / coffee\n3. sun / moon\n";
    assert.deepEqual(await answer(table, table.players[0], "/check", list), {
      status: 200,
      pairs: 2,
      singles: 0,
      warnings: [{ kind: "duplicate", line: 3, otherLine: 1 }],
    });
    assert.deepEqual((await answer(table, table.tv, "/check?words=true", list)).entries[1], {
      word: "tea",
      twin: "coffee",
    });
    assert.deepEqual(await answer(table, table.tv, "", "%PDF-1.4\u0000\u0001"), {
      status: 422,
      problem: { kind: "not-text" },
    });
    assert.deepEqual(await ownPacks(table), []);
  });

  it("show their first rows on request, and are read as the host chooses", async () => {
    const table = await served.gather(1);
    const list = "Sky~moon~sun\nDrinks~tea~coffee\nPets~cat~dog\nTrees~oak~elm";
    const guessed = await answer(table, table.tv, "/check?preview=true&separator=~", list);
    assert.deepEqual(guessed.warnings, [{ kind: "assumed-columns", columns: ["category", "word", "twin"] }]);
    assert.deepEqual([guessed.preview.rows[2].cells, guessed.preview.more], [["Pets", "cat", "dog"], 1]);
    const chosen = await answer(table, table.tv, "?words=true&separator=~&columns=ignore,twin,word&heading=true", list);
    assert.deepEqual([chosen.entries[0], chosen.warnings], [{ word: "coffee", twin: "tea" }, []]);
    assert.equal((await ownPacks(table))[0].size, 3);

    const refused = await answer(table, table.tv, "/check?preview=true&columns=ignore,twin", "moon,sun");
    assert.deepEqual([refused.problem.kind, refused.preview.rows], ["unclear-columns", [{ cells: ["moon", "sun"] }]]);
    assert.deepEqual(await answer(table, table.tv, "?encoding=runes", list), {
      status: 422,
      problem: { kind: "bad-choice", choice: "encoding" },
    });
  });

  it("keep their questions through a save and a download", async () => {
    const table = await served.gather(1);
    const list =
      "Who snores?,Who sings?\nHow many hats, roughly?,How many bags?,0-12\nHow old is Ann?,How old is Bob?,0-99";
    const { questions } = await answer(table, table.tv, "", list);
    await reopen(table);
    const csv = await (await send(table, table.tv, `/${(await ownPacks(table))[0].id}`)).text();
    assert.deepEqual(questions, { number: 2, player: 1 });
    assert.match(csv, /asks\r\n"Who snores\?","Who sings\?","","player"\r\n"How many hats, roughly\?",.*,"'0-12"/);
  });

  it("are played alone or mixed in, in any script, and stay with the party and no other", async () => {
    const [table, other] = [await served.gather(3), await served.gather(1)];
    await send(table, table.tv, "?name=Ours&alone=true", "月,太陽");
    await send(table, table.tv, "?name=More", "чай,кофе");
    const [ours, more] = await ownPacks(table);
    assert.deepEqual(
      [ours.name, table.tv.view.settings.packs, await ownPacks(other)],
      ["Ours", [ours.id, more.id], []],
    );

    await table.tv.act("removePack", { packId: more.id });
    await reopen(table);
    assert.deepEqual(await ownPacks(table), [ours]);
    await table.deal({ game: "one-word-unites" });
    assert.deepEqual(new Set(table.players.map((player) => player.secret.word)), new Set(["月", "太陽"]));
  });

  it("download as a CSV that comes back the same, with a formula kept as text", async () => {
    const table = await served.gather(1);
    await send(table, table.tv, "", "word,twin\n=1+1,deux œufs\n");
    const csv = await (await send(table, table.tv, `/${(await ownPacks(table))[0].id}`)).arrayBuffer();
    assert.doesNotMatch(Buffer.from(csv).toString(), /(^|[,\n])"?=1\+1/);
    assert.deepEqual((await answer(table, table.tv, "/check?words=true", csv)).entries, [
      { word: "=1+1", twin: "deux œufs" },
    ]);
  });

  it("download with the separator that Excel expects in the browser’s language", async () => {
    const table = await served.gather(1);
    await send(table, table.tv, "", "word,twin\nmoon,sun\n");
    const url = `${served.url}/api/parties/${table.code}/packs/${(await ownPacks(table))[0].id}`;
    for (const [language, separator] of [
      ["de-DE,en;q=0.5", ";"],
      ["es-MX", ","],
      ["en-GB", ","],
      ["*", ","],
    ]) {
      const csv = await (
        await fetch(url, {
          headers: { Authorization: `Bearer ${table.tv.options.token}`, "Accept-Language": language },
        })
      ).text();
      assert.ok(csv.includes(`"moon"${separator}"sun"`), language);
      assert.deepEqual((await answer(table, table.tv, "/check?words=true", csv)).entries, [
        { word: "moon", twin: "sun" },
      ]);
    }
  });

  it("are the host’s alone, and are shut during a match", async () => {
    const table = await served.gather(3);
    await send(table, table.tv, "", "moon,sun");
    const [{ id }] = await ownPacks(table);
    const reasons = (screen, at = table) =>
      Promise.all([answer(at, screen, `/${id}`), answer(at, screen, "", "a,b")]).then((all) =>
        all.map(({ reason }) => reason),
      );
    assert.deepEqual(await reasons(table.players[1]), ["not-host", "not-host"]);
    assert.deepEqual(await reasons(table.tv, { code: "AEIO" }), ["not-host", "not-host"]);
    await table.deal();
    assert.deepEqual(await reasons(table.tv), ["wrong-phase", "wrong-phase"]);
    assert.deepEqual(await table.tv.try("removePack", { packId: id }), { ok: false, reason: "wrong-phase" });
  });

  it("number at most ten, of up to 20,000 entries", async () => {
    const table = await served.gather(1);
    assert.equal((await answer(table, table.tv, "", pairs(20_001))).problem.kind, "too-many-entries");
    assert.equal((await answer(table, table.tv, "", pairs(20_000))).pairs, 20_000);
    for (let packs = 1; packs < 10; packs += 1) await send(table, table.tv, "", pairs(2));
    assert.deepEqual(
      [(await answer(table, table.tv, "", pairs(2))).reason, table.tv.closeCode],
      ["too-many-packs", null],
    );
  });

  it("may be a workbook, and one that would fill the memory costs only its own answer", async () => {
    const table = await served.gather(1);
    const rows = [["moon", "sun"]];
    const xml = '<row r="2"><c r="ZZZZZZZ2"><v>1</v></c></row>';
    // Which cap it meets first depends on the machine.
    assert.match((await answer(table, table.tv, "", workbook({ rows, xml }))).problem.kind, /^too-(large|slow)$/);
    assert.equal((await answer(table, table.tv, "", workbook({ rows }))).pairs, 1);
  });

  it("are all kept when more are stored than could be uploaded now, and make room when removed", async () => {
    const table = await served.gather(3);
    const rows = pairs(20_000)
      .split("\n")
      .map((line) => line.split(","));
    const packs = [
      packOf("own/11", rows),
      packOf("own/12", rows),
      packOf("own/13", rows),
      packOf("own/14", rows.slice(1)),
    ];
    await reopen(table, () => writeFileSync(packsFile(table), JSON.stringify({ format: 1, packs })));
    assert.deepEqual(
      (await ownPacks(table)).map(({ size }) => size),
      [20_000, 20_000, 20_000, 19_999],
    );
    const add = (list) => answer(table, table.tv, "", list).then(({ status, reason }) => reason ?? status);
    assert.equal(await add(pairs(1)), "packs-too-large");
    await table.tv.act("removePack", { packId: "own/11" });
    assert.deepEqual(packsIn(readFileSync(packsFile(table), "utf8")), packs.slice(1));
    assert.deepEqual([await add(pairs(2)), await add(pairs(1))], ["packs-too-large", 200]);
  });

  for (const [ending, end] of Object.entries({
    "adds a pack": (table) => send(table, table.tv, "", "tea,coffee"),
    "starts a match": (table) => table.deal(),
  })) {
    it(`are said to be lost when their file is cut short, until the host ${ending}`, async () => {
      const table = await served.gather(3);
      await send(table, table.tv, "?alone=true", "moon,sun");
      assert.equal((await table.look()).storage.packsLost, false);
      await reopen(table, () => truncateSync(packsFile(table), 90));
      await reopen(table);
      assert.deepEqual([(await table.look()).storage.packsLost, await ownPacks(table)], [true, []]);
      await end(table);
      assert.equal((await table.look()).storage.packsLost, false);
    });
  }
});
