// Not named *.test.ts, because it needs the package registry and git: `npm run test:install` runs it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { workbook } from "../packs/workbooks.ts";
import { portOf, runCommand } from "../support/process.ts";
import { PuppetTable } from "../support/puppet.ts";
import { scratchFolder } from "../support/scratch.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const { version, devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const npm = async (cwd, ...args) =>
  (await promisify(execFile)(process.execPath, [process.env.npm_execpath, ...args], { cwd })).stdout;

const GIT_URL = `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`;
const SOURCES = {
  async "the tarball"(folder) {
    await npm(ROOT, "pack", "--pack-destination", folder);
    return join(folder, `odd-word-out-${version}.tgz`);
  },
  "a git URL": async () => GIT_URL,
};

describe("installed outside the checkout", function () {
  this.timeout(480_000);
  const folders = {};

  before(() =>
    Promise.all(
      Object.entries(SOURCES).map(async ([source, locate]) => {
        const folder = (folders[source] = scratchFolder());
        writeFileSync(join(folder, "package.json"), "{}");
        await npm(folder, "install", "--prefer-offline", "--omit=dev", "--no-audit", "--no-fund", await locate(folder));
      }),
    ),
  );

  it("globally from git, is refused with the flag that npm needs, and works with it", async () => {
    const prefix = scratchFolder();
    const install = (...flags) =>
      npm(prefix, "install", "-g", "--prefix", prefix, "--prefer-offline", ...flags, GIT_URL);
    await assert.rejects(install(), /unless you add --install-links/);
    await install("--install-links");
    const { stdout } = await promisify(execFile)(join(prefix, "bin/odd-word-out"), ["--version"]);
    assert.equal(stdout, `${version}\n`);
  });

  for (const source of Object.keys(SOURCES)) {
    it(`from ${source}, the command serves its pages and plays a match with no development dependency`, async () => {
      const modules = join(folders[source], "node_modules");
      assert.deepEqual(
        Object.keys(devDependencies).filter((name) => !name.startsWith("@types/") && existsSync(join(modules, name))),
        [],
      );
      assert.equal(await npm(folders[source], "exec", "--no", "--", "odd-word-out", "--version"), `${version}\n`);

      const command = join(modules, "odd-word-out/dist/server/odd-word-out.js");
      const run = runCommand(
        ["--host", "127.0.0.1", "--port", "0", "--no-open", "--data-dir", scratchFolder()],
        { NODE_ENV: "production" },
        command,
      );
      const url = `http://127.0.0.1:${await portOf(run)}`;
      const page = await fetch(`${url}/tv`);
      const script = await fetch(url + /src="([^"]+)"/.exec(await page.text())[1]);
      assert.deepEqual(
        [page, script].map(({ headers }) => `${headers.get("content-encoding")} ${headers.get("cache-control")}`),
        ["gzip no-cache", "gzip public, max-age=31536000, immutable"],
      );
      assert.match(await (await fetch(`${url}/licences/code.txt`)).text(), /## phaser[^]+## preact/);
      assert.match(
        await (await fetch(`${url}/licences/art.txt`)).text(),
        /Open Font License[^]+Open Font License[^]+Copyright \(c\) Microsoft/,
      );

      const table = await PuppetTable.gather(url, 4);
      const checked = await fetch(`${url}/api/parties/${table.code}/packs/check`, {
        method: "POST",
        body: workbook({ rows: [["moon", "sun"]] }),
        headers: { Authorization: `Bearer ${table.tv.options.token}` },
      });
      assert.equal((await checked.json()).pairs, 1);
      // A frame cut short must cost only its own socket, in an install that has nothing to catch it for us.
      const clumsy = await table.tv.rejoin();
      clumsy.room.connection.send(Uint8Array.from([21, 0xcb]));
      await table.deal({ game: "infiltrators" });
      await table.everyoneReady();
      await table.everyoneSpeaks();
      await table.everyoneAccuses(table.odd()[0]);
      assert.equal((await table.skipReveal()).winner, "table");
      run.child.kill();
      assert.equal(await run.ended, 0);
    });
  }
});
