import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "../support/scratch.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const installedHere = JSON.parse(readFileSync(join(ROOT, "node_modules/.package-lock.json"), "utf8")).packages;

/** Runs a script in a copy of the checkout, as if on this Node, with an npm that only notes that it was called. */
function run(script, { node = process.versions.node, installed } = {}) {
  const folder = scratchFolder();
  for (const path of ["scripts", "package.json", "package-lock.json"])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  writeFileSync(join(folder, "npm-cli.js"), 'console.log("npm", process.argv[2]); process.exit(7);');
  writeFileSync(
    join(folder, "install.js"),
    'import { ensureInstalled } from "./scripts/setup/prepare.js"; ensureInstalled();',
  );
  writeFileSync(join(folder, "node.cjs"), `Object.defineProperty(process.versions, "node", { value: "${node}" });`);
  if (installed) {
    mkdirSync(join(folder, "node_modules/vite"), { recursive: true });
    writeFileSync(join(folder, "node_modules/.package-lock.json"), JSON.stringify({ packages: installed }));
  }
  const env = { ...process.env, npm_execpath: join(folder, "npm-cli.js") };
  const ended = spawnSync(process.execPath, ["--require=./node.cjs", script], { cwd: folder, env, encoding: "utf8" });
  return { ...ended, installs: ended.stdout.includes("npm ci") };
}

describe("the first start in a checkout", () => {
  for (const node of ["18.20.5", "20.18.1", "21.7.3", "22.0.0", "22.11.0"]) {
    it(`refuses Node ${node} in one line, before it installs anything`, () => {
      const { status, stdout, stderr } = run("scripts/start.js", { node });
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, RegExp(`^Odd Word Out needs Node.js 22.12 .* and this is ${node}\\. Install .*\n$`));
    });
  }

  it("says the same in place of the build that follows npm install", () => {
    const { status, stderr } = run("scripts/prepare-package.js", { node: "22.11.0", installed: installedHere });
    assert.deepEqual([status, /^Odd Word Out needs Node.*\n$/.test(stderr)], [1, true], stderr);
  });

  for (const node of ["20.19.0", "22.12.0", "23.0.0", "24.1.0"])
    it(`installs on Node ${node}`, () => assert.ok(run("scripts/start.js", { node }).installs));

  it("installs again if an unfit Node left the bundler’s native code out, and not otherwise", () => {
    const rest = Object.entries(installedHere).filter(([path]) => !path.includes("@rolldown/binding-"));
    assert.equal(run("install.js", { installed: Object.fromEntries(rest) }).installs, true);
    const { status, installs } = run("install.js", { installed: installedHere });
    assert.deepEqual([status, installs], [0, false]);
  });
});
