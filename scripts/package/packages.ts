import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { z } from "zod";
import { Failure } from "../../server/cli/failure.ts";

const versions = z.record(z.string(), z.string()).default({});
const manifest = z.object({
  name: z.string(),
  version: z.string(),
  license: z.string().default(""),
  author: z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]).catch(""),
  dependencies: versions,
  peerDependencies: versions,
  peerDependenciesMeta: z.record(z.string(), z.object({ optional: z.boolean().optional() })).default({}),
});

export const LICENCE_FILE = /^(licen[cs]es?|copying|(copyright)?notice)\b(?!.*\.([cm]?js|ts|json)$)/i;

export function manifestOf(folder: string): z.infer<typeof manifest> {
  return manifest.parse(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")));
}

function neededBy(folder: string): string[] {
  const { dependencies, peerDependencies, peerDependenciesMeta } = manifestOf(folder);
  const peers = Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta[name]?.optional);
  return [...Object.keys(dependencies), ...peers].filter((name) => !name.startsWith("@types/"));
}

function folderOf(name: string, user: string): string {
  // With a slash, so that a package named like one of Node's own modules is looked for too.
  const places = createRequire(join(user, "package.json")).resolve.paths(`${name}/`) ?? [];
  const folder = places.map((place) => join(place, name)).find((each) => existsSync(each));
  if (!folder) throw new Failure(`${name} is not installed, and ${user} needs it. Run npm ci.`);
  return folder;
}

/**
 * The folders of all that the server needs. npm's own list has the optional packages too: a compiler, and native code
 * that macOS would ask about separately.
 */
export function shippedPackages(root: string): string[] {
  const found = new Set([root]);
  for (const user of found) for (const name of neededBy(user)) found.add(folderOf(name, user));
  return [...found].slice(1).toSorted();
}

/** A package with no licence file says what it has to say in its README. */
export function licenceOf(folder: string): string {
  const { name, version, license, author } = manifestOf(folder);
  const read = (pattern: RegExp): string[] =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && pattern.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  const texts = read(LICENCE_FILE);
  if (texts.length === 0 && !license) throw new Failure(`${name} names no licence, so it cannot be shipped.`);
  if (texts.length === 0) {
    const sections = read(/^readme/i).flatMap((text) => text.split(/^#+ /m));
    texts.push(
      `This package has no licence file. It declares the licence ${license}${author && `, and is by ${author}`}.`,
      ...sections.filter((section) => /^(licen[cs]e|sources)\b/i.test(section)).map((section) => section.trim()),
    );
  }
  return [`## ${name} ${version}${license && ` (${license})`}`, ...texts].join("\n\n");
}
