import type { Deck } from "../packs/deck.ts";
import type { Chance } from "../rules/chance.ts";

/** Everything from outside that a step of the party may depend on. */
export interface World {
  now: number;
  chance: Chance;
  deck: Deck;
  /** The seats that have a live connection. */
  online: ReadonlySet<string>;
  /** When each of the other seats lost its connection. */
  awaySince?: ReadonlyMap<string, number>;
}

/** The world as one seat acts in it. `seatId` is "" for the host's TV. */
export type Context = World & { seatId: string };
