import type { Log } from "../log.ts";
import type { Metered } from "../metrics/meter.ts";
import type { Catalogue } from "../packs/catalogue.ts";
import type { Chance } from "../rules/chance.ts";
import type { PartyStore } from "../store/store.ts";

/** What every room of a server shares. */
export interface Services extends Metered {
  store: PartyStore;
  catalogue: Catalogue;
  chance: Chance;
  log: Log;
}
