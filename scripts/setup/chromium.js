import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { hasDebianPackage, installDebianPackage, isRootOnDebian } from "./debian.js";
import { runNode } from "./run.js";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const HEADLESS_SHELL = "chromium-headless-shell";

/**
 * @param {string[]} commands
 * @returns {string[]}
 */
function onPath(commands) {
  const { PATH = "" } = process.env;
  return PATH.split(delimiter).flatMap((folder) => commands.map((command) => join(folder, command)));
}

/** @returns {Promise<string | undefined>} */
async function findChromium() {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const { chromium } = await import("playwright-core");
  return [
    ...onPath(COMMANDS),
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

/**
 * Chromium's headless shell where it can be had, and otherwise the whole browser. That builds a window and an address
 * bar for every phone in a test, even when headless, which costs more than the page does.
 * @returns {Promise<string>}
 */
export async function ensureLightChromium() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const find = () => onPath([HEADLESS_SHELL]).find((path) => existsSync(path));
  if (!find() && isRootOnDebian() && hasDebianPackage(HEADLESS_SHELL)) {
    console.log("Installing Chromium's headless shell for the browser tests.");
    installDebianPackage(HEADLESS_SHELL);
  }
  return find() ?? ensureChromium();
}
