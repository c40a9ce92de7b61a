import type { Log } from "../log.ts";
import { resumeAfterAbsence, tick } from "../party/clock.ts";
import { withRemarks } from "../party/inspector/inspector.ts";
import type { Party } from "../party/party.ts";
import { Queue } from "../queue.ts";
import type { Claim, SaveResult } from "../store/store.ts";

/** While the clock runs it is looked at this often, so that a sleep can be dated. */
const WATCH_MS = 1000;
/** A longer silence than this means that the computer slept, or was stopped. */
const SLEEP_MS = 3500;

export interface LivePartyEvents {
  /** The long work that is needed to show this party, done so that no other has to wait for it. */
  prepare(party: Party): Promise<void>;
  changed(): void;
  /** Another room has claimed the party. */
  lost(): void;
}

/** The one writer of a party: every change waits its turn, is saved, and only then is shown. */
export class LiveParty {
  party: Party;
  lastSave: SaveResult = "saved";
  private readonly claim: Claim;
  private readonly events: LivePartyEvents;
  private readonly log: Log;
  private readonly queue = new Queue();
  private timer: NodeJS.Timeout | undefined;
  /** When the running clock was last seen to be running. */
  private awakeAt: number | null = null;
  /** When the last screen went, for as long as none is here. The clock holds meanwhile. */
  private emptySince: number | null;

  constructor(claim: Claim, events: LivePartyEvents, log: Log) {
    this.party = claim.party;
    this.emptySince = claim.savedAt;
    this.claim = claim;
    this.events = events;
    this.log = log;
    claim.onLateSave = (result) => this.hearOfLateSave(result);
    void this.queue.run(() => events.prepare(this.party));
  }

  /** Applies a pure step, and gives its refusal if it has one. A fleeting change is saved only with the next that is not. */
  change<Refusal extends string>(step: (party: Party) => Party | Refusal, isFleeting = false): Promise<Refusal | null> {
    return this.queue.run(async () => {
      const woken = this.afterAnySleep();
      if (woken !== this.party) await this.commit(woken);
      const next = step(this.party);
      if (typeof next === "string") return next;
      if (next === this.party) return null;
      if (isFleeting) this.show(next);
      else await this.commit(next);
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
      this.party = this.afterAnySleep();
      this.emptySince = Date.now();
      this.setTimer();
      await this.claim.save(this.party);
    });
  }

  async close(): Promise<void> {
    await this.holdIf(() => true);
    this.claim.release();
  }

  private async commit(changed: Party): Promise<void> {
    await this.events.prepare(changed);
    const next = withRemarks(this.party, changed, Date.now());
    const result = await this.claim.save(next);
    if (result === "lost") {
      this.events.lost();
      throw new Error(`Party ${next.code} has moved to another room.`);
    }
    this.lastSave = result;
    this.show(next);
  }

  private show(next: Party): void {
    this.party = next;
    this.setTimer();
    this.events.changed();
  }

  private hearOfLateSave(result: SaveResult): void {
    if (result === "lost") return this.events.lost();
    if (this.lastSave === result) return;
    this.lastSave = result;
    this.events.changed();
  }

  private afterAnySleep(): Party {
    const [{ party, awakeAt }, now] = [this, Date.now()];
    return awakeAt !== null && now - awakeAt > SLEEP_MS ? resumeAfterAbsence(party, awakeAt, now) : party;
  }

  private setTimer(): void {
    clearTimeout(this.timer);
    const { deadline } = this.party.clock;
    this.awakeAt = deadline > 0 && this.emptySince === null ? Date.now() : null;
    if (this.awakeAt === null) return;
    const watch = (): Promise<unknown> =>
      this.change((party) => (this.emptySince === null ? tick(party, Date.now()) : party)).then(
        () => this.setTimer(),
        (error: unknown) => this.log.error(`The clock of party ${this.party.code} failed.`, error),
      );
    this.timer = setTimeout(watch, Math.min(WATCH_MS, Math.max(0, deadline - this.awakeAt)));
  }
}
