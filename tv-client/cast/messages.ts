import type { JoinAddresses } from "../../common/link/api.ts";

/** How long each end waits for the other. A television may first have to wake and change its input. */
export const PATIENCE_MS = 30_000;

/** A party, and what a screen needs to show it just as another does. */
export interface Showing extends JoinAddresses {
  code: string;
  /** The laptop's own, which a locked party lets in. It is never put in an address or stored by the television. */
  token: string;
  /** The seat that is played on the laptop, and so is not a phone's. */
  seatId: string;
}

/** From the laptop, whole, at each change. The television has a profile of its own, and knows nothing else. */
export interface Orders {
  party: Showing;
  isMuted: boolean;
  volume: number;
}

/** From the television. Orders that came before it was `listening` were lost. */
export type Report = "listening" | "showing";

export function readOrders(message: unknown): Orders | null {
  try {
    const orders: Orders = JSON.parse(String(message));
    const { code, token, addresses } = orders.party;
    return code && token && addresses.length > 0 && orders.volume > 0 ? orders : null;
  } catch {
    return null;
  }
}
