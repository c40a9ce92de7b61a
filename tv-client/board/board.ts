import type { PartyView } from "../../common/protocol/view.ts";
import type { Route } from "./strings.ts";
import type { Pointing } from "./suspicion.ts";

/** From the back. String passes behind the photos and the cards. */
export const LAYER = { string: 2, card: 3, photo: 4, lit: 5, pin: 6 };
export const SWAP_MS = 400;

/** One way of pinning the players up. */
export interface Board {
  /** `isLive` is false on a page that has only just loaded, which shows the present without fanfare. */
  show(view: PartyView, pointings: Pointing[], lampId: string, isLive: boolean): void;
  /** Where this string runs at this instant. */
  route(pointing: Pointing): Route | null;
}
