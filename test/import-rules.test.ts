import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./support/scratch.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The files, of those given, that the linter objects to. */
function flaggedAmong(sources) {
  const folder = scratchFolder();
  copyFileSync(join(ROOT, ".oxlintrc.json"), join(folder, ".oxlintrc.json"));
  for (const [file, source] of Object.entries(sources)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), source);
  }
  const { stdout } = spawnSync(process.execPath, [join(ROOT, "node_modules/oxlint/bin/oxlint"), "--format", "json"], {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  return new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename.replaceAll("\\", "/")));
}

/** ARCHITECTURE.md's table: each folder, with the folders and single files that it may import. */
function documentedRows() {
  const namesIn = (cell) => Array.from(cell.matchAll(/`([^`]+)`/g), ([, name]) => name);
  const lines = readFileSync(join(ROOT, "ARCHITECTURE.md"), "utf8").match(/^\| `.*/gm);
  return new Map(
    lines.flatMap((line) => {
      const [, folders, , imports] = line.split("|");
      return namesIn(folders).map((folder) => [folder, ["protocol", posix.basename(folder), ...namesIn(imports)]]);
    }),
  );
}

describe("the linter", () => {
  it("holds every row of ARCHITECTURE.md, which has a row for every folder", () => {
    const rows = documentedRows();
    const foldersIn = (top) =>
      readdirSync(join(ROOT, top), { withFileTypes: true }).flatMap((entry) =>
        entry.isDirectory() ? `${top}/${entry.name}` : [],
      );
    assert.deepEqual(
      new Set(rows.keys()),
      new Set([...foldersIn("common"), ...foldersIn("server"), "tv-client", "phone-client"]),
    );

    const targets = [
      ...[...rows.keys()].map((folder) => `${folder}/any.ts`),
      "server/rules/chance.ts",
      "server/metrics/meter.ts",
    ];
    const [sources, forbidden] = [{}, new Set()];
    for (const [folder, allowed] of rows) {
      for (const target of targets) {
        const isAllowed = allowed.some(
          (name) => posix.basename(posix.dirname(target)) === name || target.endsWith(`/${name}`),
        );
        for (const from of [folder, `${folder}/deeper`]) {
          const file = `${from}/to-${target.replaceAll("/", "-")}`;
          const path = posix.relative(from, target);
          sources[file] = `export type * from "${path.startsWith(".") ? path : `./${path}`}";`;
          if (!isAllowed) forbidden.add(file);
        }
      }
    }
    assert.deepEqual(flaggedAmong(sources), forbidden);
  });

  it("keeps Node out of the pages, time, chance and Colyseus out of the rules, and forbids cycles", () => {
    const sources = {
      "common/link/a.ts": 'export * from "node:fs";',
      "phone-client/a.ts": 'export * from "phaser";',
      "tv-client/a.ts": 'export * from "../server/tokens.ts";',
      "server/rules/a.ts": "export const now = Date.now();",
      "server/rules/b.ts": "export const luck = Math.random();",
      "server/rules/c.ts": 'export * from "../../common/protocol/state.ts";',
      "server/party/a.ts": 'export * from "@colyseus/schema";',
      "server/party/b.ts": 'export * from "node:crypto";',
      "server/rooms/a.ts": 'export * from "../app.ts";',
      "server/a.ts": 'export * from "../common/link/link.ts";',
      "server/store/hen.ts": 'import { egg } from "./egg.ts"; export const hen = (): unknown => egg;',
      "server/store/egg.ts": 'import { hen } from "./hen.ts"; export const egg = (): unknown => hen;',
    };
    assert.deepEqual(flaggedAmong(sources), new Set(Object.keys(sources)));
  });
});
