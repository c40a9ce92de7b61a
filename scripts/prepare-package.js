import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { buildIfStale, ensureInstalled } from "./setup/prepare.js";
import { ROOT } from "./setup/run.js";

// For a git URL, npm installs a temporary clone's packages and then packs it. With --global it skips the packages, and
// without --install-links it also leaves a dead link to the clone where the command should be.
if (process.env.npm_config_global === "true" && basename(ROOT).startsWith("git-clone")) {
  if (process.env.npm_config_install_links !== "true") {
    console.error("npm cannot install this globally from git unless you add --install-links.");
    process.exit(1);
  }
  ensureInstalled();
}
// npm runs this for `npm pack` and for an install from git, and also after a production install, which cannot build.
if (existsSync(join(ROOT, "node_modules/vite"))) buildIfStale();
