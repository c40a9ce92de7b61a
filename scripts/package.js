import { ensureBuilt } from "./setup/prepare.js";
import { runNode } from "./setup/run.js";

ensureBuilt();
runNode(["--import", "tsx", "scripts/package/main.ts", ...process.argv.slice(2)]);
