import { localSeat } from "../common/link/local-seat.ts";
import { seatsOf } from "../common/protocol/read-view.ts";
import type { PartyView } from "../common/protocol/view.ts";

/** Long enough to find a phone, scan and type a name. */
export const PHONE_WAIT_MS = 45_000;

/** One party's wait for its first phone. Computer players are none, and nor is a window of this browser. */
export class PhoneWait {
  readonly code: string;
  private readonly since: number;
  private readonly matchNumber: number;
  /** Judged only when asked, since a window of this browser may note its seat just after the TV has seen it. */
  private readonly seen = new Set<string>();
  private isOver = false;

  constructor({ code, matchNumber }: PartyView, now: number) {
    this.code = code;
    this.matchNumber = matchNumber;
    this.since = now;
  }

  see(view: PartyView): void {
    for (const seat of seatsOf(view, view.seatOrder))
      if (seat.connected && !seat.bot) this.seen.add(seat.phoneOf || seat.id);
    // Someone got through, or the host has played without.
    if (view.audience.size > 0 || view.requests.length > 0 || view.matchNumber !== this.matchNumber) this.isOver = true;
  }

  isOverdue(now: number): boolean {
    if (this.isOver || this.seen.size > 1 || now - this.since < PHONE_WAIT_MS) return false;
    return this.seen.size === 0 || this.seen.has(localSeat.read(this.code));
  }
}
