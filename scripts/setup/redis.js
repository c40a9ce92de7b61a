import { spawnSync } from "node:child_process";
import { installDebianPackage, isRootOnDebian } from "./debian.js";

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
  if (!isRootOnDebian()) return;
  console.log("Installing Redis for the store and cluster tests.");
  installDebianPackage("redis-server");
  for (const [program = "", ...args] of STOP_SERVICE) spawnSync(program, args, { stdio: "ignore" });
}
