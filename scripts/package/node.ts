import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../../server/cli/failure.ts";

/** From the program's own folder: Node's archive for Windows, its other archives, and two installers. */
const LICENCE_PLACES = ["LICENSE", "../LICENSE", "../share/doc/node/LICENSE", "../share/doc/nodejs/LICENSE"];

/** Debian, Homebrew and conda build a Node that needs their own libraries. `build` is `process.config.variables`. */
export function refuseUnportableNode(build: object): void {
  const needs = Object.entries(build).flatMap(([name, value]) => {
    if (name === "icu_gyp_path" && String(value).includes("icu-system")) return "icu";
    if (String(value) !== "true") return [];
    if (name === "node_shared") return "libnode";
    return name === "icu_small" ? "icu" : (/^node_shared_(.+)/.exec(name)?.[1] ?? []);
  });
  if (needs.length === 0) return;
  throw new Failure(
    `This Node (${process.execPath}) needs libraries that are installed apart from it (${needs.join(", ")}), ` +
      "so it would not start on another computer. Run this with a Node from nodejs.org.",
  );
}

export function nodeLicence(given: string | undefined): string {
  const folder = dirname(realpathSync(process.execPath));
  const found = (given ? [given] : LICENCE_PLACES.map((place) => join(folder, place)))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => readFileSync(file, "utf8"))
    .find((text) => text.startsWith("Node.js is licensed"));
  if (found) return found;
  throw new Failure(
    `Node's licence has to go with it, and is not ${given ? `in ${given}` : `beside ${process.execPath}`}. ` +
      `Give the LICENSE file of Node ${process.versions.node} with --node-licence.`,
  );
}
