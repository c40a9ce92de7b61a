import assert from "node:assert/strict";
import { refusalOf } from "../support/app.ts";
import { runCommand } from "../support/process.ts";
import { newParty, Puppet, PuppetTable } from "../support/puppet.ts";
import { spoilSaves } from "../support/saved.ts";
import { scratchFolder } from "../support/scratch.ts";
import { until } from "../support/until.ts";

describe("an operator’s metrics and JSON log", () => {
  const dataDir = scratchFolder();
  let run;
  let ready;
  let table;
  let secrets;
  const lines = () =>
    run.output
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));

  before(async () => {
    const local = ["--host", "127.0.0.1", "--port", "0", "--no-open", "--data-dir", dataDir];
    run = runCommand([...local, "--metrics-port", "0"], { ODD_WORD_OUT_LOG_FORMAT: "json" });
    ready = await until(() => lines()[0], "the server to start");
    const [url] = ready.phones;
    table = await PuppetTable.gather(url, 3);
    // A save that fails is something to log.
    await spoilSaves(dataDir, table, "zebu,okapi");
    await table.deal({ game: "one-word-unites", clues: "typed" });
    await table.everyoneReady();
    await table.everyoneSpeaks((player) => `quagga ${player.id}`);
    await table.players[0].try("vote", { seatId: "quagga" });
    table.players[0].room.send("quagga");
    await refusalOf(Puppet.join(url, { code: "AEIO", name: "Zoe" }));
    await newParty(url);
    const tokens = [table.tv, ...table.players].map(({ options }) => options.token);
    secrets = new RegExp(["zebu|okapi|quagga|civilian|impostor|infiltrator|Ann|Zoe", ...tokens].join("|"));
  });
  after(() => run.child.kill());

  it("count rooms, screens, actions and refusals, and name no word, role, token or code", async () => {
    const metrics = await (await fetch(ready.metrics)).text();
    const expected = [
      "rooms 1",
      "screens 4",
      "parties 2",
      "unsaved_parties 1",
      'actions_total{action="clue",result="ok"} 3',
      'requests_total{kind="join"} 5',
      'refusals_total{reason="no-such-party"} 1',
    ];
    assert.deepEqual(
      expected.filter((line) => !metrics.includes(`\nodd_word_out_${line}\n`)),
      [],
    );
    assert.doesNotMatch(metrics, secrets);
    assert.doesNotMatch(metrics, new RegExp(`${table.code}|AEIO`));
  });

  it("are on loopback, and not on the game’s port", async () => {
    assert.match(ready.metrics, /^http:\/\/127\.0\.0\.1:/);
    assert.equal((await fetch(`${ready.phones[0]}/metrics`)).status, 404);
  });

  it("write every line as JSON, with no secret", async () => {
    const warning = await until(() => lines()[1], "the failed save to be logged");
    assert.deepEqual([ready.level, warning.level], ["info", "warn"]);
    assert.match(warning.msg, /cannot be saved/);
    assert.doesNotMatch(JSON.stringify(lines().map((line) => ({ ...line, hostname: "" }))), secrets);
  });
});
