import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { create } from "tar";
import type { System } from "./systems.ts";

/** Packs all that is in `stage`. With gzip: xz would be a quarter smaller, but takes a minute and is not in Node. */
export async function writeArchive(stage: string, format: System["format"], file: string): Promise<void> {
  if (format === "tar.gz") return create({ cwd: stage, file, gzip: true, portable: true }, readdirSync(stage));
  const files = readdirSync(stage, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(stage, path)).isFile())
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(stage, path))] as const);
  writeFileSync(file, zipSync(Object.fromEntries(files)));
}
