import { ensureChromium } from "./setup/chromium.js";
import { ensureEngines, runNodeApart } from "./setup/engines.js";
import { ensureBuilt } from "./setup/prepare.js";

// Runs a program that drives the built product in Chromium, Firefox and WebKit, and that drops packets.
ensureBuilt();
ensureEngines();
runNodeApart(["--import", "tsx", ...process.argv.slice(2)], { CHROME_PATH: await ensureChromium() });
