import type { PartyView } from "../../common/protocol/view.ts";
import type { Frame } from "../drawing/picture.ts";
import type { Point } from "./layout.ts";
import type { Route } from "./strings.ts";
import type { Pointing } from "./suspicion.ts";

/** From the back. String passes behind the photos and the cards. */
export const LAYER = { string: 2, card: 3, photo: 4, lit: 5, pin: 6, reason: 7 };
export const SWAP_MS = 400;

/** One way of pinning the players up. */
export interface Board {
  /** `isLive` is false on a page that has only just loaded, which shows the present without fanfare. */
  show(view: PartyView, pointings: Pointing[], lampId: string, isLive: boolean): void;
  /** The free side of this player's face, and the room beside it for what they say. */
  speech(seatId: string): { mouth: Point; area: Frame } | null;
  /** Where this string runs at this instant. */
  route(pointing: Pointing): Route | null;
}
