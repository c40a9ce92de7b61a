// Not named *.test.ts, because it packs 100 MB: `npm run test:install` runs it.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { LANGUAGE_RULES } from "../../server/words/languages.ts";
import { workbook } from "../packs/workbooks.ts";
import { portOf } from "../support/process.ts";
import { PuppetTable } from "../support/puppet.ts";
import { scratchFolder } from "../support/scratch.ts";
import { until } from "../support/until.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const { version, dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const LOCAL = ["--host", "127.0.0.1", "--port", "0"];
const exec = promisify(execFile);

(process.platform === "linux" ? describe : describe.skip)("the download, with no Node on the PATH", function () {
  this.timeout(240_000);
  const [out, home] = [join(scratchFolder(), "not made yet"), scratchFolder()];
  const [parent, bin] = [join(home, "Téléchargements de Zoë & 'Al' (2) 100%"), join(home, "bin")];
  const folder = join(parent, `odd-word-out-${version}-linux-${process.arch}`);
  const launcher = join(folder, "odd-word-out");
  const runs = [];

  function start(program, args, env = {}) {
    const child = spawn(program, args, { cwd: home, env: { HOME: home, PATH: bin, ...env } });
    const run = { child, output: "", ended: once(child, "close").then(([code]) => code) };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (run.output += chunk));
    runs.push(run);
    return run;
  }

  /** util-linux's `script` gives it a terminal, as a double click does. */
  const inTerminal = (args) =>
    start("/usr/bin/script", ["-qec", `exec "$LAUNCHER" ${args.join(" ")}`, "/dev/null"], { LAUNCHER: launcher });

  async function without(path, check) {
    renameSync(join(folder, path), join(home, "aside"));
    await check().finally(() => renameSync(join(home, "aside"), join(folder, path)));
  }

  before(async () => {
    await exec(process.execPath, ["scripts/package.js", "--out", out], { cwd: ROOT });
    for (const each of [parent, bin]) mkdirSync(each);
    await exec("tar", ["-xzf", join(out, readdirSync(out)[0]), "-C", parent]);
  });
  afterEach(() => Promise.all(runs.splice(0).map((run) => (run.child.kill(), run.ended))));

  it("is one archive under 60 MB, with the licence of all that is in it", () => {
    assert.deepEqual(readdirSync(out), [`odd-word-out-${version}-linux-${process.arch}.tar.gz`]);
    // The release is made with Node 24, which packs larger.
    const toGrow = process.versions.node.startsWith("20.") ? 9.5e6 : 0;
    assert.ok(statSync(join(out, readdirSync(out)[0])).size + toGrow < 60e6);
    const licence = (name) => readFileSync(join(folder, `licences/${name}.txt`), "utf8");
    assert.match(licence("odd-word-out"), /^MIT License/);
    assert.match(licence("node"), /^Node\.js is licensed[^]+OpenSSL/);
    assert.match(licence("pages"), /## phaser/);
    assert.match(licence("art"), /Open Font License/);
    assert.match(licence("server-and-words"), /## dictionary-fr [^#]+Mozilla Public License/);
    for (const path of readdirSync(join(ROOT, "packs"), { recursive: true }).filter((each) => /LICENCE/.test(each)))
      assert.ok(licence("server-and-words").includes(readFileSync(join(ROOT, "packs", path), "utf8")), path);
    const shipped = readdirSync(join(folder, "game"), { recursive: true })
      .map((path) => /node_modules\/((@[^/]+\/)?[^/]+)\/package\.json$/.exec(path)?.[1])
      .filter(Boolean);
    const credited = licence("server-and-words");
    assert.deepEqual(
      [...Object.keys(dependencies), ...shipped].filter((name) => !credited.includes(`## ${name} `)),
      [],
    );
  });

  it("starts through a chain of links, opens the TV page, takes a pack, and plays with a computer player", async () => {
    symlinkSync(launcher, join(home, "first"));
    symlinkSync("../first", join(bin, "party"));
    writeFileSync(join(bin, "browser"), '#!/bin/sh\necho "$1" >"$HOME/opened"\n', { mode: 0o755 });
    // The tools that xdg-open works with, and no more.
    for (const tool of ["sed", "grep", "egrep", "cut", "tr", "uname"]) symlinkSync(`/usr/bin/${tool}`, join(bin, tool));
    const run = start("party", [...LOCAL, "--data-dir", "my parties", "--metrics-port", "0"], { BROWSER: "browser" });
    const url = `http://127.0.0.1:${await portOf(run)}`;
    const opened = () => existsSync(join(home, "opened")) && readFileSync(join(home, "opened"), "utf8");
    assert.equal(await until(opened), `${url}/tv\n`);
    const script = /src="([^"]+)"/.exec(await (await fetch(`${url}/tv`)).text())[1];
    assert.equal((await fetch(url + script)).status, 200);

    const table = await PuppetTable.gather(url, 3);
    const uploaded = await fetch(`${url}/api/parties/${table.code}/packs?name=Sky`, {
      method: "POST",
      body: workbook({ rows: [["moon", "sun"]] }),
      headers: { Authorization: `Bearer ${table.tv.options.token}` },
    });
    assert.equal((await uploaded.json()).pairs, 1);
    await table.tv.act("addBot");
    const { lineup } = await table.deal({ game: "one-word-unites" });
    const bot = lineup.find((id) => !table.byId(id));
    await Promise.all(table.players.map((player) => player.act("ready")));
    await table.tv.sees((view) => view.phase === "clues");
    for (let view = await table.look(); view.phase === "clues"; view = await table.look()) {
      const { speakerId } = view;
      if (speakerId === bot) await table.tv.sees((now) => now.speakerId !== bot);
      else await table.byId(speakerId).act("clue", { text: `qq ${speakerId}` });
    }
    assert.ok(table.tv.view.clues.find((clue) => clue.seatId === bot).text);
    await Promise.all(table.players.map((player) => player.act("vote", { seatId: bot })));
    await table.tv.sees((view) => view.phase !== "vote");
    // If the computer player was the odd one, it has a guess first.
    await until(async () => (await table.skipReveal()).phase === "result", "the result");

    run.child.kill();
    assert.deepEqual([await run.ended, run.output.split("Parties are saved.")[1].trim()], [0, ""]);
    assert.ok(existsSync(join(home, "my parties/parties")));
  });

  it("has every file of the word lists, and of what only an operator loads", async () => {
    const { resolve } = createRequire(join(folder, "game/dist/server/odd-word-out.js"));
    const lists = Object.entries(LANGUAGE_RULES).flatMap(([language, { commonWords, dictionary }]) => [
      resolve(commonWords),
      resolve(`naughty-words/${language}.json`),
      ...(dictionary ? [join(resolve(dictionary), "../index.dic")] : []),
    ]);
    for (const list of lists) assert.ok(list.startsWith(folder) && statSync(list).size > 0, list);
    const chunks = readdirSync(join(folder, "game/dist/server")).filter((name) => !/^(odd-word|reader-)/.test(name));
    const imports = [...chunks.map((name) => `./${name}`), "jschardet"].map((it) => `await import("${it}");`).join("");
    const cwd = join(folder, "game/dist/server");
    await exec(join(folder, "game/node"), ["--input-type=module", "-e", imports], { cwd, env: {} });
  });

  it("says why it failed, and waits for Enter only in a terminal", async () => {
    const args = ["--port", "http"];
    const unseen = start(launcher, args);
    assert.deepEqual([await unseen.ended, unseen.output.trim().split("\n").length], [1, 1]);

    const seen = inTerminal(args);
    await until(() => seen.output.includes("Press Enter"));
    assert.ok(seen.output.includes(unseen.output.trim()), seen.output);
    seen.child.stdin.write("typed at the prompt\n");
    // The terminal echoes only while the launcher is still there.
    assert.deepEqual([await seen.ended, seen.output.includes("typed at the prompt")], [1, true]);
  });

  it("ends on Ctrl+C in a terminal, with no question", async () => {
    const run = inTerminal([...LOCAL, "--no-open"]);
    const port = await portOf(run);
    run.child.stdin.write("\x03");
    assert.deepEqual([await run.ended, run.output.includes("Press Enter")], [0, false]);
    await assert.rejects(fetch(`http://127.0.0.1:${port}/healthz`));
  });

  it("stops without a crash when its window is closed", async () => {
    const ending = join(home, "ending");
    // A shell that outlives the terminal, to say how the launcher ended.
    const command = `trap "" HUP; "$LAUNCHER" ${LOCAL.join(" ")} --no-open </dev/tty & echo "pid $!"; wait $!; echo $? >ending`;
    const run = start("/usr/bin/script", ["-qec", command, "/dev/null"], { LAUNCHER: launcher });
    await portOf(run);
    run.child.kill("SIGKILL");
    await run.ended;
    process.kill(Number(/pid (\d+)/.exec(run.output)[1]));
    assert.equal(await until(() => existsSync(ending) && readFileSync(ending, "utf8")), "0\n");
  });

  it("shares from a launcher of its own, which says how to get cloudflared", async () => {
    const run = start(join(folder, "share-online"), [...LOCAL, "--no-open"]);
    assert.equal(await run.ended, 1);
    assert.match(run.output, /^Sharing needs .* cloudflared\. Install it with the \.deb/);
  });

  for (const path of ["game", "game/dist/pages", "game/node_modules/express", "game/packs/thesaurus/vectors.bin"])
    it(`says in a sentence that it is not whole without ${path}`, () =>
      without(path, async () => {
        const run = start(launcher, [...LOCAL, "--no-open"]);
        assert.equal(await run.ended, 1);
        assert.match(run.output, /^Part of Odd Word Out is missing\. Unpack .*\n(The system said: .*\n)?$/);
      }));

  it("says in a sentence that its Node is not for this computer", () =>
    without("game/node", async () => {
      writeFileSync(join(folder, "game/node"), "\x7fELF\0\0 of another processor", { mode: 0o755 });
      const run = start(launcher, []);
      assert.deepEqual([await run.ended, run.output.split(". ")[0]], [1, "This download cannot run on this computer"]);
    }));
});
