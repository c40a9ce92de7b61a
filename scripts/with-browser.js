import { ensureChromium } from "./setup/chromium.js";
import { ensureBuilt } from "./setup/prepare.js";
import { runNode } from "./setup/run.js";

// Runs a TypeScript program that drives the built product in a browser.
ensureBuilt();
runNode(["--import", "tsx", ...process.argv.slice(2)], { CHROME_PATH: await ensureChromium() });
