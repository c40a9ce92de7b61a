import { readFileSync } from "node:fs";
import { Command } from "commander";
import type { RequestHandler } from "express";
import { z } from "zod";
import { Failure } from "./failure.ts";
import { withFlags, type Flags } from "./flags.ts";
import { checkPack } from "./pack-check.ts";
import { packagePath } from "./paths.ts";

const manifest = z.object({ version: z.string(), description: z.string() });

/** Runs the command line. The pages are passed in, so that development can serve them from their sources. */
export async function runCommand(pages: () => Promise<RequestHandler>): Promise<void> {
  const { version, description } = manifest.parse(JSON.parse(readFileSync(packagePath("package.json"), "utf8")));
  const command = withFlags(new Command("odd-word-out").description(description).version(version));
  command.showSuggestionAfterError(false).action(async (flags: Flags) => {
    // Loaded here, so that --help and `pack check` do not wait for the server.
    const { serve } = await import("./serve.ts");
    await serve(flags, await pages());
  });
  command
    .command("pack")
    .description("work with word packs")
    .command("check <file>")
    .description("read a pack, and report what was understood")
    .option("--json", "print the entries and warnings as JSON")
    .option("--columns <list>", "what each column holds, such as category,word,twin,meaning,ignore")
    .option("--heading", "the first row names the columns")
    .option("--no-heading", "the first row holds words")
    .option("--separator <text>", "what stands between the columns: a name such as tab or none, or the characters")
    .option("--sheet <number>", "which sheet of a workbook to read")
    .option("--encoding <name>", "such as utf-8, windows-1251 or shift_jis")
    .action(checkPack);
  try {
    await command.parseAsync();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    command.error(error.message);
  }
}
