import { FileStore } from "../../server/store/file-store.ts";

/** Node objects to collecting an open file, and tests drop stores as a kill would, with their files open. */
const kept = [];

export function fileStoreIn(dataDir, log = { warn() {} }) {
  kept.push(new FileStore(dataDir, log));
  return kept.at(-1);
}
