import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { run } from "./run.js";

/** The package would start a system service, now and at every boot. The tests start their own. */
const STOP_SERVICE = [
  ["service", "redis-server", "stop"],
  ["update-rc.d", "redis-server", "disable"],
];

/**
 * Installs Debian's redis-server if there is none and we are root. Otherwise its tests say why they are skipped.
 * @returns {void}
 */
export function ensureRedis() {
  if (spawnSync("redis-server", ["--version"]).status === 0) return;
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  console.log("Installing Redis for the store and cluster tests.");
  run("apt-get", ["update", "-qq"]);
  run("apt-get", ["install", "-y", "-qq", "redis-server"], { DEBIAN_FRONTEND: "noninteractive" });
  for (const [program = "", ...args] of STOP_SERVICE) spawnSync(program, args, { stdio: "ignore" });
}
