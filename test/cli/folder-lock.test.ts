import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { portOf, runCommand, ServerProcess } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";
import { until } from "../support/until.ts";

const on = (dataDir) => ["--host", "127.0.0.1", "--port", "0", "--data-dir", dataDir];
const start = (dataDir) => runCommand([...on(dataDir), "--no-open"]);
const runningAt = (url) =>
  `Odd Word Out is already running, at ${url}. For a second server, give another --data-dir.\n`;

describe("a data folder", () => {
  it("has one server: a second start says where that is, and leaves it alone", async () => {
    const server = await new ServerProcess().start();
    const otherName = join(scratchFolder(), "link");
    symlinkSync(server.dataDir, otherName, "junction");
    const second = start(otherName);
    assert.deepEqual([await second.ended, second.output], [1, runningAt(`${server.url}/tv`)]);
    assert.equal((await fetch(`${server.url}/healthz`)).status, 200);
    await server.stop();
  });

  it("has its running server’s TV page opened by a second start", async function () {
    // Only there can a script stand in for the browser.
    if (process.platform !== "linux") this.skip();
    const server = await new ServerProcess().start();
    const [browser, opened] = ["browser", "opened"].map((name) => join(scratchFolder(), name));
    writeFileSync(browser, `#!/bin/sh\necho "$1" > "${opened}"\n`, { mode: 0o700 });
    const noDesktop = { BROWSER: browser, XDG_CURRENT_DESKTOP: "X-Generic", DISPLAY: "", WAYLAND_DISPLAY: "" };
    const second = runCommand([...on(server.dataDir), "--demo"], noDesktop);
    assert.deepEqual([await second.ended, second.output], [0, runningAt(`${server.url}/tv?demo`)]);
    const url = await until(() => existsSync(opened) && readFileSync(opened, "utf8"));
    assert.equal(url, `${server.url}/tv?demo\n`);
    await server.stop();
  });

  it("goes to one of three starts at the same instant, whatever a killed server left in it", async () => {
    const killed = await new ServerProcess().start();
    await killed.stop("SIGKILL");
    const runs = [1, 2, 3].map(() => start(killed.dataDir));
    await until(() => runs.every(({ output }) => /Ctrl\+C|already running/.test(output)), "each to decide", 50_000);
    const [winner, ...others] = runs.filter(({ output }) => output.includes("is ready"));
    assert.deepEqual(others, []);
    const told = runningAt(`http://127.0.0.1:${await portOf(winner)}/tv`);
    for (const run of runs) if (run !== winner) assert.deepEqual([await run.ended, run.output], [1, told]);
    winner.child.kill();
    await winner.ended;
  });

  it("is taken after a reboot, though its old address now belongs to another server", async () => {
    const [other, dataDir] = [await new ServerProcess().start(), scratchFolder()];
    cpSync(other.dataDir, dataDir, { recursive: true });
    assert.equal(readFileSync(join(dataDir, "server.address"), "utf8"), `${other.url}\n`);
    const run = start(dataDir);
    assert.notEqual(await portOf(run), other.port);
    run.child.kill();
    await Promise.all([run.ended, other.stop()]);
  });

  it("that cannot be locked is played on, with a warning", async () => {
    const file = join(scratchFolder(), "not-a-folder");
    writeFileSync(file, "");
    const run = start(file);
    assert.equal((await fetch(`http://127.0.0.1:${await portOf(run)}/api/parties`, { method: "POST" })).status, 200);
    assert.match(run.output, /not-a-folder cannot be locked \(EEXIST\)/);
    run.child.kill();
    await run.ended;
  });
});
