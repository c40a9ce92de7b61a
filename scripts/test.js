import { ensureChromium } from "./setup/chromium.js";
import { ensureBuilt } from "./setup/prepare.js";
import { ensureRedis } from "./setup/redis.js";
import { runNode } from "./setup/run.js";

ensureBuilt();
ensureRedis();
const args = process.argv.slice(2);
const namesFiles = args.some((arg) => /^(\.[\\/])?test[\\/]/.test(arg));
// Two files at a time, since many browser tests spend theirs waiting for a reveal.
const everything = ["test", "--parallel", "--jobs", "2"];
runNode(["node_modules/mocha/bin/mocha.js", ...(namesFiles ? [] : everything), ...args], {
  CHROME_PATH: await ensureChromium(),
});
