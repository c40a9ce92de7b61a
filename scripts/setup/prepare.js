import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run, runNode } from "./run.js";

const BUILD_INPUTS = [
  "common",
  "server",
  "tv-client",
  "phone-client",
  "scripts/vite",
  "vite.config.ts",
  "package-lock.json",
];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

/**
 * Does the work unless it was last done from the same inputs, which the stamp file records.
 * @param {string} stampFile
 * @param {string[]} inputs
 * @param {() => void} work
 * @returns {void}
 */
function unlessFresh(stampFile, inputs, work) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesIn(join(ROOT, input)))) hash.update(readFileSync(file));
  const [stamp, digest] = [join(ROOT, stampFile), hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  work();
  writeFileSync(stamp, digest);
}

/** @returns {void} */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Odd Word Out needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  unlessFresh("node_modules/.installed-from", ["package-lock.json"], () => {
    console.log("Installing packages. This needs the internet, once.");
    const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    // npm's own script, because on Windows `npm` is a batch file that needs a shell.
    const npm = process.env.npm_execpath;
    if (npm?.endsWith("npm-cli.js")) runNode([npm, ...args]);
    else run("npm", args);
  });
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  unlessFresh("dist/.built-from", BUILD_INPUTS, () => {
    console.log("Building the game.");
    runNode(["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"], { NODE_ENV: "production" });
  });
}
