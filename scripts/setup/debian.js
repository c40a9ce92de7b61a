import { existsSync } from "node:fs";
import { run } from "./run.js";

/** @returns {boolean} */
export function isRootOnDebian() {
  return process.getuid?.() === 0 && existsSync("/etc/debian_version");
}

/**
 * @param {string} name
 * @returns {void}
 */
export function installDebianPackage(name) {
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", name], { DEBIAN_FRONTEND: "noninteractive" });
}
