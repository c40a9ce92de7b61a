import { ColyseusTestServer } from "@colyseus/testing";
import { DEFAULT_QUOTAS } from "../../common/protocol/limits.ts";
import { startApp } from "../../server/app.ts";
import { Catalogue } from "../../server/packs/catalogue.ts";
import { FileStore } from "../../server/store/file-store.ts";
import { seededChance } from "./chance.ts";
import { MARKED_PACK } from "./packs.ts";
import { PuppetTable } from "./puppet.ts";
import { scratchFolder } from "./scratch.ts";

/** Boots the real app in this process for one suite. `options` can swap any of its parts. */
export function useApp(options = () => ({})) {
  const served = { logs: [], gather: (count) => PuppetTable.gather(served.url, count) };
  const log = {
    warn: (message) => served.logs.push(message),
    error: (message, cause) => served.logs.push(`${message} ${cause?.stack}`),
  };
  before(async () => {
    served.dataDir = scratchFolder();
    served.store = new FileStore(served.dataDir, log);
    served.app = await startApp({
      host: "127.0.0.1",
      port: 0,
      store: served.store,
      catalogue: new Catalogue([MARKED_PACK]),
      chance: seededChance(1),
      log,
      pages: (_request, _response, next) => next(),
      quotas: { ...DEFAULT_QUOTAS, partiesPerMinute: 10_000, wrongCodesPerMinute: 10_000 },
      trustProxy: 0,
      ...options(served),
    });
    served.url = `http://127.0.0.1:${served.app.port}`;
    // Not boot(), which would listen a second time, on a port of its own choosing.
    served.colyseus = new ColyseusTestServer(Object.assign(served.app.colyseus, { port: served.app.port }));
  });
  afterEach(() => served.colyseus.cleanup());
  after(() => served.app.stop());
  return served;
}

/** The status and reason of a join that must fail. */
export function refusalOf(joining) {
  return joining.then(
    () => "let in",
    (error) => `${error.code} ${error.message}`,
  );
}
