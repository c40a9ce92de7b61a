// Pins the contract of release 2fb377d. It is never edited to fit a later change, and it allows additions.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask, finished, has, local, Party, scratch, serve, until } from "./harness.ts";

const VARIABLES = {
  "--port": "ODD_WORD_OUT_PORT",
  "--host": "ODD_WORD_OUT_HOST",
  "--data-dir": "ODD_WORD_OUT_DATA_DIR",
  "--no-open": "ODD_WORD_OUT_NO_OPEN",
  "--demo": "ODD_WORD_OUT_DEMO",
  "--public-url": "ODD_WORD_OUT_PUBLIC_URL",
  "--packs": "ODD_WORD_OUT_PACKS",
  "--trust-proxy": "ODD_WORD_OUT_TRUST_PROXY",
  "--max-parties": "ODD_WORD_OUT_MAX_PARTIES",
  "--parties-per-minute": "ODD_WORD_OUT_PARTIES_PER_MINUTE",
  "--wrong-codes-per-minute": "ODD_WORD_OUT_WRONG_CODES_PER_MINUTE",
  "--packs-per-minute": "ODD_WORD_OUT_PACKS_PER_MINUTE",
  "--code-length": "ODD_WORD_OUT_CODE_LENGTH",
  "--redis": "ODD_WORD_OUT_REDIS",
  "--node-address": "ODD_WORD_OUT_NODE_ADDRESS",
  "--metrics-port": "ODD_WORD_OUT_METRICS_PORT",
  "--metrics-host": "ODD_WORD_OUT_METRICS_HOST",
  "--log-format": "ODD_WORD_OUT_LOG_FORMAT",
};
const asFlags = (values) => [Object.entries(values).flatMap((pair) => (pair[1] === true ? pair[0] : pair)), {}];
const asVariables = (values) => [
  [],
  Object.fromEntries(Object.entries(values).map(([k, v]) => [VARIABLES[k], String(v)])),
];

function fileWith(name, text, folder = scratch()) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe("released: the command", () => {
  it("has a version, and help that gives each flag with its variable and default", async () => {
    const [help, version] = await Promise.all([finished(["--help"]), finished(["--version"])]);
    assert.match(version.stdout, /^\d+\.\d+\.\d+/);
    const entries = help.stdout.split(/\n {2}(?=-)/).map((entry) => `${entry.replace(/\s+/g, " ")} `);
    const about = (flag) => entries.find((entry) => entry.startsWith(`${flag} `)) ?? `no ${flag}`;
    for (const [flag, variable] of Object.entries(VARIABLES)) assert.match(about(flag), RegExp(`${variable}\\b`));
    const defaults = {
      "--port": "2567",
      "--trust-proxy": "0",
      "--max-parties": "10000",
      "--parties-per-minute": "60",
      "--wrong-codes-per-minute": "60",
      "--packs-per-minute": "60",
      "--code-length": "4",
      "--metrics-host": "127.0.0.1",
      "--log-format": "text",
    };
    for (const [flag, value] of Object.entries(defaults)) assert.match(about(flag), RegExp(`default: "?${value}\\b`));
  });

  for (const [form, give] of Object.entries({ flags: asFlags, variables: asVariables })) {
    it(`obeys its ${form}`, async () => {
      const [dataDir, packs] = [scratch(), scratch()];
      fileWith("Ours.csv", "word,twin\nmoon,sun\n", packs);
      const { url, run, stop } = await serve(
        ...give({
          "--port": "0",
          "--host": "127.0.0.1",
          "--data-dir": dataDir,
          "--no-open": true,
          "--demo": true,
          "--public-url": "https://party.test",
          "--packs": packs,
          "--trust-proxy": "1",
          "--max-parties": "2",
          "--parties-per-minute": "2",
          "--wrong-codes-per-minute": "1",
          "--packs-per-minute": "1",
          "--code-length": "6",
          "--metrics-port": "0",
          "--metrics-host": "127.0.0.1",
          "--log-format": "json",
        }),
      );
      const line = await until(() => /^.*\/tv\?demo.*\n/m.exec(run.stdout)?.[0]);
      has(JSON.parse(line).msg, String);
      for (const field of ["level", "time", "pid", "hostname"]) assert.ok(field in JSON.parse(line), field);
      has(await ask(`${url}/api/addresses`), { addresses: ["https://party.test"] });

      const [party] = [await Party.open(url, 1), await Party.open(url, 1)];
      assert.match(party.code, /^[A-Z]{6}$/);
      assert.ok(party.state.packs.some(({ name, own }) => name === "Ours" && !own));
      const create = (headers) => ask(`${url}/api/parties`, { method: "POST", headers });
      has(await create(), { status: 429, reason: "too-many-parties" });
      has(await create({ "X-Forwarded-For": "192.0.2.7" }), { status: 503, reason: "server-full" });
      has(await party.upload("word,twin\nmoon,sun\n"), { status: 200 });
      has(await party.upload("word,twin\nmoon,sun\n"), { status: 429, reason: "too-fast" });
      assert.equal(await party.refusal({ code: "BCDF", name: "Bob" }), "404 no-such-party");
      assert.equal(await party.refusal({ code: "BCDF", name: "Bob" }), "429 too-many-wrong-codes");
      assert.equal(await party.refusal({ name: "Bob" }), "429 too-many-wrong-codes");
      assert.equal(await party.refusal({ token: party.players[0].token }), "joined");

      await party.tv.act("addBot");
      const metrics = await (await fetch(/http:\/\/127\.0\.0\.1:\d+\/metrics/.exec(line)[0])).text();
      for (const figure of [
        /^odd_word_out_rooms 2$/m,
        /^odd_word_out_screens \d+$/m,
        /^odd_word_out_parties 2$/m,
        /^odd_word_out_unsaved_parties 0$/m,
        /^odd_word_out_actions_total\{action="addBot",result="ok"\} 1$/m,
        /^odd_word_out_action_seconds_count 1$/m,
        /^odd_word_out_requests_total\{kind="new-party"\} 4$/m,
        /^odd_word_out_requests_total\{kind="join"\} \d+$/m,
        /^odd_word_out_refusals_total\{reason="server-full"\} 1$/m,
      ])
        assert.match(metrics, figure);
      assert.equal(await stop(), 0);
      assert.ok(readdirSync(dataDir, { recursive: true }).some((path) => path.includes(party.code)));
    });
  }

  it("lets a flag win over its variable, and keeps what it answered over a kill", async () => {
    const args = [...local(), "--code-length", "5"];
    const first = await serve(args, { ODD_WORD_OUT_CODE_LENGTH: "8" });
    const party = await Party.open(first.url, 3);
    assert.match(party.code, /^[A-Z]{5}$/);
    const { table, word } = await party.deal();
    await first.stop("SIGKILL");
    const second = await serve(args);
    party.url = second.url;
    const back = await party.join({ token: table[0].token });
    has(back, { id: table[0].id, secret: { word }, state: { phase: "deal", matchNumber: 1 } });
    assert.equal(await second.stop("SIGINT"), 0);
  });

  it("ends with status 1 on a bad value, and names the flag", async () => {
    const bad = ["--port=65536", "--code-length=3", "--code-length=9", "--log-format=xml", "--redis=nowhere"];
    const checks = [...bad, "--public-url=https://party.test/path", "--node-address=party.test/1"].map(async (arg) => {
      const { status, stderr } = await finished([...local(), arg]);
      assert.deepEqual([arg, status, stderr.includes(arg.split("=")[0])], [arg, 1, true]);
    });
    await Promise.all(checks);
  });

  it("checks a pack", async () => {
    const file = fileWith("ours.csv", "word,twin,category\nmoon,sun,Sky\ncat,dog,Pets\nkite,,Toys\n");
    const [plain, json, empty] = await Promise.all([
      finished(["pack", "check", file]),
      finished(["pack", "check", file, "--json"]),
      finished(["pack", "check", fileWith("empty.csv", "")]),
    ]);
    has([plain, json, empty], [{ status: 0 }, { status: 0 }, { status: 1 }]);
    assert.match(plain.stdout, /pairs: 2, single words: 1\b/);
    assert.match(empty.stderr, /empty\.csv/);
    const { entries, warnings } = JSON.parse(json.stdout);
    has(entries, [
      { word: "moon", twin: "sun", category: "Sky" },
      { word: "cat", twin: "dog", category: "Pets" },
      { word: "kite", twin: "", category: "Toys" },
    ]);
    assert.ok(Array.isArray(warnings));
  });
});
