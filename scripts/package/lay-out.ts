import { chmodSync, copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, toNamespacedPath } from "node:path";
import { ROOT } from "../setup/run.js";
import { LICENCE_FILE, licenceOf, shippedPackages } from "./packages.ts";
import type { System } from "./systems.ts";

const GAME = ["package.json", "dist/pages", "dist/server", "packs"];
/** These are most of a package's files, and Windows unpacks each one slowly. Its own packages are copied in their turn. */
const NEVER_RUN = /\.([cm]?ts|map|md)$|^(node_modules|tests?|examples?|benchmarks?|docs)$/i;

const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");

function isShipped(folder: string, file: string): boolean {
  // On Windows, some versions of Node give a filter its paths in the long form, and some do not.
  const path = relative(toNamespacedPath(folder), toNamespacedPath(file)).replaceAll("\\", "/");
  if (LICENCE_FILE.test(basename(path))) return true;
  // Each of these has megabytes of other lists.
  if (basename(dirname(folder)) === "@zxcvbn-ts") return /^(|package\.json|src|src\/commonWords\.json)$/.test(path);
  // Five more copies of itself, which would take the download with Node 24 over 60 MB.
  if (basename(folder) === "jschardet" && ["dist", "build/index.cjs"].includes(path)) return false;
  return !NEVER_RUN.test(path);
}

function copyPackage(from: string, to: string): void {
  cpSync(from, to, { recursive: true, dereference: true, filter: (path) => isShipped(from, path) });
}

function licencesOfPacks(): string[] {
  return readdirSync(join(ROOT, "packs"), { recursive: true, encoding: "utf8" })
    .filter((path) => LICENCE_FILE.test(basename(path)))
    .map((path) => `## packs/${path.replaceAll("\\", "/")}\n\n${read(join("packs", path))}`);
}

/** For start.js to check. Counts, not names, because some programs garble accents as they unpack. */
function entriesByFolder(game: string): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const path of readdirSync(game, { recursive: true, encoding: "utf8" })) {
    const folder = dirname(path);
    counts[folder] = (counts[folder] ?? 0) + 1;
  }
  return counts;
}

/** Fills the folder that a host unpacks. What they need not open is under game/, laid out as the package is. */
export function layOut(folder: string, system: System, nodeLicence: string): void {
  const game = join(folder, "game");
  const packages = shippedPackages(ROOT);
  for (const path of GAME) cpSync(join(ROOT, path), join(game, path), { recursive: true });
  for (const from of packages) copyPackage(from, join(game, relative(ROOT, from)));
  copyFileSync(process.execPath, join(game, system.node));
  chmodSync(join(game, system.node), 0o755);

  const write = (path: string, text: string, mode = 0o644): void =>
    writeFileSync(join(folder, path), text.replace(/\r?\n/g, system.newline), { mode });
  const launcher = (name: string): string => read(`scripts/package/launchers/${name}`);
  for (const [name, source] of Object.entries(system.launchers)) write(name, launcher(source), 0o755);
  write("game/start.js", launcher("start.js"));
  // A first time so that it counts itself.
  write("game/contents.json", "");
  write("game/contents.json", JSON.stringify(entriesByFolder(game)));
  write("README.txt", launcher("README.txt").replace("{toStart}", system.toStart));

  mkdirSync(join(folder, "licences"));
  write("licences/odd-word-out.txt", read("LICENSE"));
  write("licences/node.txt", nodeLicence);
  write("licences/server-and-words.txt", `${[...licencesOfPacks(), ...packages.map(licenceOf)].join("\n\n")}\n`);
  write("licences/pages.txt", read("dist/pages/licences/code.txt"));
  write("licences/art.txt", read("dist/pages/licences/art.txt"));
}
