import { FileStore } from "../../server/store/file-store.ts";

export function fileStoreIn(dataDir, log = { warn() {} }) {
  return new FileStore(dataDir, log);
}
