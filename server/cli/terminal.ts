import { closeSync } from "node:fs";
import { isatty } from "node:tty";

/** Noted at the start, because one whose window has closed no longer says what it is. */
const TERMINALS = [0, 1, 2].filter((descriptor) => isatty(descriptor));

/**
 * For the last moment. As it exits, Node resets its terminal, and aborts if the window has been closed. The system would
 * then show the host a crash report.
 */
export function letGoOfTerminal(): void {
  process.once("exit", () => TERMINALS.forEach((descriptor) => closeSync(descriptor)));
}
