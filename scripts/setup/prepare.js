import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runNode, runNpm } from "./run.js";

const BUILD_INPUTS = [
  "common",
  "server",
  "tv-client",
  "phone-client",
  "scripts/vite",
  "packs/pictures",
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
 * @typedef {object} Locked
 * @property {string} [version]
 * @property {boolean} [optional]
 * @property {boolean} [devOptional]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 * @property {object} [engines]
 */

/**
 * @param {string} lockfile
 * @returns {Record<string, Locked>}
 */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/**
 * The tools whose native code for this system is among these packages, each once, whatever its C library. They are
 * optional to npm, which leaves them out in silence under a Node that their `engines` does not name.
 * @param {Record<string, Locked>} packages
 * @returns {string[]}
 */
function nativeToolsIn(packages) {
  return Object.entries(packages)
    .filter(([, { engines, os, cpu }]) => engines && os?.includes(process.platform) && cpu?.includes(process.arch))
    .map(([path]) => path.replace(/-(gnu|musl)\w*$/, ""));
}

/**
 * By npm's own record, so that it does not matter who ran the install, or how.
 * @returns {boolean}
 */
function isInstalled() {
  const [wanted, installed] = [packagesIn("package-lock.json"), packagesIn("node_modules/.package-lock.json")];
  return (
    nativeToolsIn(wanted).every((tool) => nativeToolsIn(installed).includes(tool)) &&
    Object.entries(wanted).every(
      ([path, { version, optional, devOptional }]) =>
        !path || optional || devOptional || installed[path]?.version === version,
    )
  );
}

/**
 * The versions are those of `engines` in package.json, which npm only warns about.
 * @returns {void}
 */
function refuseUnfitNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(
    `Odd Word Out needs Node.js 22.12 or later, or Node.js 20 from 20.19 on, and this is ${process.versions.node}. ` +
      "Install the current LTS version, and run this again.",
  );
  process.exit(1);
}

/** @returns {void} */
export function ensureInstalled() {
  refuseUnfitNode();
  if (isInstalled()) return;
  console.log("Installing packages. This needs the internet, once.");
  const everything = ["--global=false", "--include=dev", "--include=optional"];
  runNpm(["ci", ...everything, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]);
}

/**
 * Builds unless the last build was of these same sources, which its stamp records.
 * @returns {void}
 */
export function buildIfStale() {
  refuseUnfitNode();
  const hash = createHash("sha256");
  for (const file of BUILD_INPUTS.flatMap((input) => filesIn(join(ROOT, input)))) hash.update(readFileSync(file));
  const [stamp, digest] = [join(ROOT, "dist/.built-from"), hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  // Not on standard output, where `npm pack` puts the tarball's name.
  console.error("Building the game.");
  runNode(["node_modules/vite/bin/vite.js", "build", "--logLevel", "warn"], { NODE_ENV: "production" });
  writeFileSync(stamp, digest);
}

/** @returns {void} */
export function ensureBuilt() {
  ensureInstalled();
  buildIfStale();
}
