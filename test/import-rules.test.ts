import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./support/scratch.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const FORBIDDEN = {
  "common/link/a.ts": 'export * from "../../server/tokens.ts";',
  "common/link/b.ts": 'export * from "node:fs";',
  "tv-client/a.ts": 'export * from "../server/rules/match.ts";',
  "phone-client/a.ts": 'export * from "../tv-client/session.ts";',
  "server/http/a.ts": 'export * from "../../common/link/link.ts";',
  "server/rules/a.ts": 'export * from "../party/party.ts";',
  "server/rules/b.ts": "export const now = Date.now();",
  "server/rules/c.ts": "export const luck = Math.random();",
  "server/party/a.ts": 'export * from "@colyseus/schema";',
  "server/party/b.ts": 'export * from "node:crypto";',
  "server/words/a.ts": 'export * from "../rules/match.ts";',
  "server/bots/a.ts": 'export * from "../party/party.ts";',
  "server/store/hen.ts": 'import { egg } from "./egg.ts"; export const hen = (): unknown => egg;',
  "server/store/egg.ts": 'import { hen } from "./hen.ts"; export const egg = (): unknown => hen;',
};
const ALLOWED = {
  "server/party/fine.ts": 'export * from "../rules/match.ts";',
  "tv-client/fine.ts": 'export * from "../common/link/link.ts";',
};

describe("the linter", () => {
  it("holds the import rules, keeps time and chance out of the rules, and forbids cycles", () => {
    const folder = scratchFolder();
    copyFileSync(join(ROOT, ".oxlintrc.json"), join(folder, ".oxlintrc.json"));
    for (const [file, source] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), source);
    }
    const { stdout } = spawnSync(process.execPath, [join(ROOT, "node_modules/oxlint/bin/oxlint"), "--format", "json"], {
      cwd: folder,
      encoding: "utf8",
    });
    const flagged = JSON.parse(stdout).diagnostics.map(({ filename }) => filename.replaceAll("\\", "/"));
    assert.deepEqual(new Set(flagged), new Set(Object.keys(FORBIDDEN)));
  });
});
