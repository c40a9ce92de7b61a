import { ensureInstalled } from "./setup/prepare.js";
import { runNode } from "./setup/run.js";

ensureInstalled();
// No browser is opened, or each restart would open another.
const watch = ["watch", "--clear-screen=false", "--include", "packs/**/*", "--exclude", "**/node_modules/**"];
runNode(["node_modules/tsx/dist/cli.mjs", ...watch, "scripts/dev-server.ts", "--no-open", ...process.argv.slice(2)]);
