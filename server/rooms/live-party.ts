import type { Log } from "../log.ts";
import { resumeAfterAbsence, tick } from "../party/clock.ts";
import type { Party } from "../party/party.ts";
import { Queue } from "../queue.ts";
import type { Claim, SaveResult } from "../store/store.ts";

export interface LivePartyEvents {
  changed(): void;
  /** Another room has claimed the party. */
  lost(): void;
}

/** The one writer of a party: every change waits its turn, is saved, and only then is shown. */
export class LiveParty {
  party: Party;
  unsaved = false;
  private readonly claim: Claim;
  private readonly events: LivePartyEvents;
  private readonly log: Log;
  private readonly queue = new Queue();
  private timer: NodeJS.Timeout | undefined;
  /** When the last screen went, for as long as none is here. The clock holds meanwhile. */
  private emptySince: number | null;

  constructor(claim: Claim, events: LivePartyEvents, log: Log) {
    this.party = claim.party;
    this.emptySince = claim.savedAt;
    this.claim = claim;
    this.events = events;
    this.log = log;
    claim.onLateSave = (result) => this.hearOfLateSave(result);
  }

  /** Applies a pure step, and gives its refusal if it has one. */
  change<Refusal extends string>(step: (party: Party) => Party | Refusal): Promise<Refusal | null> {
    return this.queue.run(async () => {
      const next = step(this.party);
      if (typeof next === "string") return next;
      if (next !== this.party) await this.commit(next);
      return null;
    });
  }

  /** Like `change`, for a screen that is joining: the first one sets the clock going again. */
  admit<Refusal extends string>(step: (party: Party) => Party | Refusal): Promise<Refusal | null> {
    return this.change((party) => {
      const next = step(party);
      if (typeof next === "string" || this.emptySince === null) return next;
      const resumed = resumeAfterAbsence(next, this.emptySince, Date.now());
      this.emptySince = null;
      return resumed;
    });
  }

  /** Stops the clock if no screen is left. The save records how much time it had. */
  holdIf(isEmpty: () => boolean): Promise<void> {
    return this.queue.run(async () => {
      if (this.emptySince !== null || !isEmpty()) return;
      this.emptySince = Date.now();
      clearTimeout(this.timer);
      await this.claim.save(this.party);
    });
  }

  async close(): Promise<void> {
    await this.holdIf(() => true);
    this.claim.release();
  }

  private async commit(next: Party): Promise<void> {
    const result = await this.claim.save(next);
    if (result === "lost") {
      this.events.lost();
      throw new Error(`Party ${next.code} has moved to another room.`);
    }
    this.party = next;
    this.unsaved = result === "failed";
    this.setTimer();
    this.events.changed();
  }

  private hearOfLateSave(result: SaveResult): void {
    if (result === "lost") return this.events.lost();
    if (this.unsaved === (result === "failed")) return;
    this.unsaved = !this.unsaved;
    this.events.changed();
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    const { deadline } = this.party.clock;
    if (deadline === 0 || this.emptySince !== null) return;
    this.timer = setTimeout(() => {
      // A timer can fire a moment early by the wall clock. One that a later change has outdated finds nothing due.
      this.change((party) => (this.emptySince === null ? tick(party, Math.max(Date.now(), deadline)) : party)).catch(
        (error: unknown) => this.log.error(`The clock of party ${this.party.code} failed.`, error),
      );
    }, deadline - Date.now());
  }
}
