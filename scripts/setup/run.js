import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

// These scripts run before anything is installed, so they are plain JavaScript that imports only from Node.

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...env } });
  if (error) console.error(`${program} could not be run: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function runNode(args, env) {
  run(process.execPath, args, env);
}

/**
 * @param {string[]} args
 * @returns {void}
 */
export function runNpm(args) {
  // npm's own script, because on Windows `npm` is a batch file that needs a shell.
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) runNode([npm, ...args]);
  else run("npm", args);
}
