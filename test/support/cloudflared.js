// A stand-in for cloudflared, which opens no tunnel. It notes how it was started, and logs what the test tells it to.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [folder, ...args] = process.argv.slice(2);
writeFileSync(
  join(folder, "starting"),
  JSON.stringify({ pid: process.pid, args, variables: Object.keys(process.env) }),
);
renameSync(join(folder, "starting"), join(folder, "started"));
// The real one takes 30 s over these, and outlives a closed pipe until it next writes.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);

let said = 0;
setInterval(() => {
  if (!existsSync(folder)) process.exit(0);
  const lines = readFileSync(join(folder, "log"), "utf8").split("\n").slice(0, -1);
  for (const line of lines.slice(said)) {
    if (line === "EXIT") process.exit(1);
    console.error(line);
  }
  said = lines.length;
}, 20);
