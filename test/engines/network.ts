// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/scratch.ts";

/** Not localhost, which browsers trust with things that a phone on plain HTTP does not get. */
export const HOST = "party.test";

const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" });
let isOurs = false;

/** Readies the namespaces that scripts/with-engines.js made, and refuses to touch any other. */
export function setUpNetwork() {
  // In a new namespace, and on no working computer, even loopback is down.
  if (run("ip", "link", "show", "up").trim() !== "")
    throw new Error("This drops packets, so it runs only in a network of its own. Use npm run test:engines.");
  isOurs = true;
  run("ip", "link", "set", "lo", "up");
  // Without a second address and a route, WebKit takes itself to be offline and looks up no name.
  run("ip", "address", "add", "127.0.0.2/8", "dev", "lo");
  run("ip", "route", "add", "default", "dev", "lo");
  const hosts = join(scratchFolder(), "hosts");
  writeFileSync(hosts, `127.0.0.1 localhost ${HOST}\n`);
  run("mount", "--bind", hosts, "/etc/hosts");
}

/** Drops every packet to or from a port, with nobody told, until the function that it returns is called. */
export function loseSignal(port) {
  if (!isOurs) throw new Error("Call setUpNetwork first.");
  const table = `inet lost_${port}`;
  const rules = `type filter hook input priority 0; tcp dport ${port} drop; tcp sport ${port} drop;`;
  run("nft", `table ${table} { chain input { ${rules} }; }`);
  return () => run("nft", `delete table ${table}`);
}
