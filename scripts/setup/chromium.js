import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installDebianPackage, isRootOnDebian } from "./debian.js";
import { runNode } from "./run.js";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {Promise<string | undefined>} */
async function findChromium() {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const { chromium } = await import("playwright-core");
  return [
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((folder) =>
      folder ? join(folder, "Google/Chrome/Application/chrome.exe") : [],
    ),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/**
 * The path of Chrome or Chromium, which is installed first if there is none.
 * @returns {Promise<string>}
 */
export async function ensureChromium() {
  const found = process.env.CHROME_PATH ?? (await findChromium());
  if (found) return found;
  console.log("Installing Chromium for the browser tests.");
  if (isRootOnDebian()) {
    installDebianPackage("chromium");
  } else {
    runNode(["node_modules/playwright-core/cli.js", "install", "chromium"]);
  }
  const installed = await findChromium();
  if (!installed) throw new Error("Chromium was installed but cannot be found. Set CHROME_PATH to it.");
  return installed;
}
