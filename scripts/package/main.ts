import { mkdirSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { Failure } from "../../server/cli/failure.ts";
import { errorCode } from "../../server/log.ts";
import { ROOT } from "../setup/run.js";
import { writeArchive } from "./archive.ts";
import { layOut } from "./lay-out.ts";
import { nodeLicence, refuseUnportableNode } from "./node.ts";
import { manifestOf } from "./packages.ts";
import { systemFor } from "./systems.ts";

/** npm runs a script in the project's folder, but a path means where it was typed. */
const asTyped = (path: string): string => resolve(process.env.INIT_CWD ?? "", path);

async function makeDownload(flags: { out?: string; nodeLicence?: string }): Promise<void> {
  const system = systemFor(process.platform);
  refuseUnportableNode(process.config.variables);
  const licence = nodeLicence(flags.nodeLicence && asTyped(flags.nodeLicence));
  const name = `odd-word-out-${manifestOf(ROOT).version}-${system.name}-${process.arch}`;
  const out = flags.out === undefined ? join(ROOT, "downloads") : asTyped(flags.out);
  const archive = join(out, `${name}.${system.format}`);
  // Under another name until it is whole, so that a full disk leaves nothing that looks like a download.
  const part = `${archive}.part`;
  const stage = mkdtempSync(join(tmpdir(), "odd-word-out-package-"));
  try {
    mkdirSync(out, { recursive: true });
    // Extract All makes a folder of the zip's name, which would otherwise hold only another one.
    layOut(system.format === "zip" ? stage : join(stage, name), system, licence);
    await writeArchive(stage, system.format, part).catch((error: unknown) => {
      rmSync(part, { force: true });
      throw error;
    });
    renameSync(part, archive);
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
  console.log(
    `Wrote ${archive} (${(statSync(archive).size / 1e6).toFixed(1)} MB, with Node ${process.versions.node}).`,
  );
}

const command = new Command("npm run package --")
  .description("Write the game and this Node into one archive, for this system.")
  .option("--out <folder>", "where to write it (default: downloads)")
  .option("--node-licence <file>", "Node's LICENSE file, if it was not installed with Node")
  .action(makeDownload);

await command.parseAsync().catch((error: unknown) => {
  if (!(error instanceof Error) || !(error instanceof Failure || errorCode(error))) throw error;
  command.error(error instanceof Failure ? error.message : `The download could not be written. ${error.message}`);
});
