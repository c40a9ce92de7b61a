import os from "node:os";
import { ensureLightChromium } from "./setup/chromium.js";
import { ensureBuilt } from "./setup/prepare.js";
import { ensureRedis } from "./setup/redis.js";
import { runNode } from "./setup/run.js";

// `npm test` leaves out the tests with @long in their title, and `npm run test:long` runs only those.
// Tests that are asked for, by their path or with --grep, run whether they are long or not.

ensureBuilt();
ensureRedis();
const onlyLong = process.argv.includes("--long");
const args = process.argv.slice(2).filter((arg) => arg !== "--long");
const namesFiles = args.some((arg) => /^(\.[\\/])?test[\\/]/.test(arg));
const namesTitles = args.some((arg) => /^(--f?grep|-[fg])(=|$)/.test(arg));

// One more file than there are cores, since a test spends much of its time waiting for a reveal or a timeout.
const files = namesFiles ? [] : ["test", "--parallel", "--jobs", `${Math.min(os.availableParallelism() + 1, 6)}`];
const notLong = namesFiles || namesTitles ? [] : ["--grep", "@long", "--invert"];
runNode(["node_modules/mocha/bin/mocha.js", ...files, ...(onlyLong ? ["--grep", "@long"] : notLong), ...args], {
  CHROME_PATH: await ensureLightChromium(),
});
