import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildIfStale } from "./setup/prepare.js";
import { ROOT } from "./setup/run.js";

// npm runs this for `npm pack` and for an install from git, and also after a production install, which cannot build.
if (existsSync(join(ROOT, "node_modules/vite"))) buildIfStale();
