import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Folder } from "../../server/store/folder.ts";
import { LeftJournals } from "../../server/store/left-journals.ts";
import { replay } from "../../server/store/patches.ts";

/** A party as the next process would read it. */
export function savedParty(dataDir, code) {
  // The journals first: a running server deletes one only after it has written its parties whole.
  const lines = new LeftJournals(new Folder(dataDir, "parties"), { warn() {} }).linesOf(code);
  return replay(readFileSync(join(dataDir, "parties", `${code}.json`), "utf8"), lines).party;
}

/**
 * Has a table upload a pack that cannot be saved, and so fails every save from then on. A folder in the draft's place
 * does that for every user, root too. Gives the folder, to remove.
 */
export async function spoilSaves(dataDir, { url, code, tv }, pack = "moon,sun") {
  const draft = join(dataDir, "parties", `${code}.packs.json.tmp`);
  mkdirSync(draft);
  const headers = { Authorization: `Bearer ${tv.options.token}` };
  await fetch(`${url}/api/parties/${code}/packs?alone=true&encoding=utf-8`, { method: "POST", body: pack, headers });
  return draft;
}
