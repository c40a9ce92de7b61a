import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = mkdtempSync(join(tmpdir(), "odd-word-out-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(root, "scratch-"));
