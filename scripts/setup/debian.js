import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { run } from "./run.js";

/** @returns {boolean} */
export function isRootOnDebian() {
  return process.getuid?.() === 0 && existsSync("/etc/debian_version");
}

/**
 * Systems that derive from Debian do not have all of its packages.
 * @param {string} name
 * @returns {boolean}
 */
export function hasDebianPackage(name) {
  const isListed = () => spawnSync("apt-cache", ["show", name]).status === 0;
  return isListed() || (spawnSync("apt-get", ["update", "-qq"]).status === 0 && isListed());
}

/**
 * @param {string[]} names
 * @returns {void}
 */
export function installDebianPackage(...names) {
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", ...names], { DEBIAN_FRONTEND: "noninteractive" });
}
