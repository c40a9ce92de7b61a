import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Share } from "../../server/cli/share.ts";
import { portOf } from "../support/process.ts";
import { PuppetTable } from "../support/puppet.ts";
import { scratchFolder } from "../support/scratch.ts";
import { LINK, LOG, StandInTunnel } from "../support/tunnel.ts";
import { until } from "../support/until.ts";

/** A process that nobody has waited for yet is listed as Z. */
const isRunning = (pid) => /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", `${pid}`]).stdout.toString());
const addressesAt = async (url) => (await (await fetch(`${url}/api/addresses`)).json()).addresses;
const stateAt = async (url) => (await (await fetch(`${url}/api/addresses`)).json()).share.state;

(process.platform === "win32" ? describe.skip : describe)("--share, with a stand-in for cloudflared @long", () => {
  const runs = [];
  async function start(tunnel, ...rest) {
    const run = tunnel.game(...rest);
    runs.push(run);
    const says = (words) => until(() => run.output.includes(words), `"${words}"`);
    return { run, says, url: `http://127.0.0.1:${await portOf(run)}` };
  }
  afterEach(() => Promise.all(runs.splice(0).map((run) => (run.child.kill(), run.ended))));

  it("says what it exposes, shows the link, and follows it through an outage and its end", async () => {
    const tunnel = new StandInTunnel();
    const { run, says, url } = await start(tunnel, ["--share", "--code-length", "7"], { TUNNEL_NAME: "work" });
    assert.match(run.output, /this game is on the internet[^]+pass through Cloudflare/);
    assert.ok(run.output.includes(`Phones  ${LINK}\n      or  ${url}\n`), run.output);
    assert.match(run.output.split("is ready")[1], /on the internet, for anyone with the link/);
    const { args, variables, url: behindLink } = await tunnel.started();
    assert.equal(args.slice(0, -1).join(" "), "tunnel --config= --no-autoupdate --protocol auto --url");
    assert.deepEqual([variables.includes("TUNNEL_NAME"), behindLink === url], [false, false]);
    assert.equal((await PuppetTable.gather(behindLink, 1)).code.length, 7);
    const local = await PuppetTable.gather(url, 3);

    tunnel.logs(LOG.timedOut, LOG.retrying, LOG.timedOut, LOG.retrying);
    await says("lost its connection");
    assert.deepEqual([await addressesAt(url), await stateAt(url)], [[url], "lost"]);
    tunnel.logs(LOG.connected);
    await says(`works now: ${LINK}`);
    assert.deepEqual([await addressesAt(url), run.output.match(/lost its/g).length], [[LINK, url], 1]);
    tunnel.logs(LOG.exit);
    await says("The shared link has stopped working.");
    assert.deepEqual([await addressesAt(url), (await local.deal()).phase], [[url], "deal"]);
  });

  it("says why there is no link, and plays without", async () => {
    const { run, url } = await start(new StandInTunnel([LOG.asking, LOG.offline, LOG.exit]));
    assert.match(run.output, /could not be shared\..* goes on .*\ncloudflared said: failed to request .* no such host/);
    assert.match(run.output.split("is ready")[1], /There is no shared link/);
    assert.deepEqual([await addressesAt(url), await stateAt(url)], [[url], "ended"]);
  });

  it("stops waiting for a link that does not connect, and takes it when it does", async () => {
    const [tunnel, told, { PATH }] = [new StandInTunnel([LOG.link, LOG.timedOut, LOG.retrying]), [], process.env];
    const share = new Share({ warn: (message) => told.push(message) });
    process.env.PATH = tunnel.folder;
    await share.open(0, 500).finally(() => (process.env.PATH = PATH));
    assert.deepEqual(
      [share.link, share.state, told.at(-1).startsWith("There is no shared link yet")],
      ["", "coming", true],
    );
    tunnel.logs(LOG.connected);
    await until(() => share.link === LINK);
    tunnel.logs(LOG.exit);
    await until(() => share.link === "");
  });

  it("gives up a link that Cloudflare has forgotten, but not one that it has yet to hear of", async () => {
    const [tunnel, { PATH }] = [new StandInTunnel([LOG.link, LOG.forgotten, LOG.retrying]), process.env];
    const share = new Share({ warn: () => undefined });
    process.env.PATH = tunnel.folder;
    await share.open(0, 500).finally(() => (process.env.PATH = PATH));
    tunnel.logs(LOG.connected);
    await until(() => share.state === "open");
    tunnel.logs(LOG.timedOut, LOG.retrying, LOG.forgotten, LOG.retrying);
    const { pid } = await tunnel.started();
    await until(() => share.state === "ended" && !isRunning(pid), "cloudflared to be ended");
  });

  for (const signal of ["SIGINT", "SIGHUP", "SIGKILL"])
    it(`ends the tunnel when the game gets ${signal}${signal === "SIGINT" ? ", before there is a link" : ""}`, async () => {
      const tunnel = new StandInTunnel(signal === "SIGINT" ? [] : undefined);
      const run = tunnel.game();
      const { pid } = await tunnel.started();
      if (signal !== "SIGINT") await portOf(run);
      assert.ok(isRunning(pid));
      run.child.kill(signal);
      assert.equal(await run.ended, signal === "SIGKILL" ? null : 0);
      await until(() => !isRunning(pid), "cloudflared to end");
    });

  it("is off without the flag, and is not added to a game that is running", async () => {
    const [tunnel, dataDir] = [new StandInTunnel(), scratchFolder()];
    await start(tunnel, [], { dataDir, ODD_WORD_OUT_SHARE: "1" });
    const second = tunnel.game(["--share"], { dataDir });
    assert.deepEqual([await second.ended, tunnel.hasStarted], [1, false]);
    assert.match(second.output, /already running.* Stop it before you share it/);
  });

  const REFUSALS = [
    [[], (program) => rmSync(program), /needs .* cloudflared\. Install it .*cloudflare\/cloudflared\/releases/],
    [[], (program) => chmodSync(program, 0o644), /installed but cannot be run \(EACCES\)/],
    [["--public-url", "https://party.test"], () => undefined, /Leave out --public-url/],
    [["--redis", "redis://127.0.0.1:0"], () => undefined, /Leave out --redis/],
  ];
  for (const [args, spoil, sentence] of REFUSALS)
    it(`refuses in one line: ${sentence.source}`, async () => {
      const tunnel = new StandInTunnel();
      spoil(join(tunnel.folder, "cloudflared"));
      const run = tunnel.game(["--share", ...args]);
      assert.deepEqual([await run.ended, run.output.trim().split("\n").length, tunnel.hasStarted], [1, 1, false]);
      assert.match(run.output, sentence);
    });
});
