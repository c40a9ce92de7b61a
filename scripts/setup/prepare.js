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
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean, devOptional?: boolean }>}
 */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/**
 * By npm's own record, so that it does not matter who ran the install, or how.
 * @returns {boolean}
 */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional, devOptional }]) =>
      !path || optional || devOptional || installed[path]?.version === version,
  );
}

/** @returns {void} */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Odd Word Out needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (isInstalled()) return;
  console.log("Installing packages. This needs the internet, once.");
  runNpm(["ci", "--global=false", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]);
}

/**
 * Builds unless the last build was of these same sources, which its stamp records.
 * @returns {void}
 */
export function buildIfStale() {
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
