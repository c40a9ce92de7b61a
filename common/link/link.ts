import type { ActionFields, ActionName, JoinOptions, SyncReply } from "../protocol/actions.ts";
import {
  CLOSE_CODES,
  DISMISSALS,
  isJoinRefusal,
  JOIN_STATUS,
  type ActionRefusal,
  type Dismissal,
  type JoinRefusal,
  type Reply,
  type Trouble,
} from "../protocol/refusals.ts";
import { PULSE } from "../protocol/pulse.ts";
import type { PartyView } from "../protocol/view.ts";
import { Attempt, type Failure, type PartyRoom } from "./attempt.ts";
import { ServerClock } from "./server-clock.ts";

export interface LinkState {
  /** `lost` keeps trying by itself; `ended` does not, and `endedBy` says why. */
  status: "joining" | "live" | "lost" | "ended";
  endedBy: JoinRefusal | Dismissal | null;
  /** Why it is lost, once a try at coming back has failed. */
  trouble: Trouble | null;
  /** The last that was heard, which is stale unless the link is live. */
  view: PartyView | null;
  seatId: string;
  hostTv: boolean;
}

const QUIET_MS = PULSE.everyMs + 300;
/** How long `sync` may take. A phone that wakes should be back within two seconds, so its old socket gets little. */
const PATIENCE_MS = { usual: 3000, afterQuiet: 1700, onWaking: 700 };
const RETRY_MS = { first: 200, longest: 1000, whileBlocked: 3000 };
/** One socket can fail by chance. */
const BLOCKED_AFTER = 2;

/** A connection to one party that comes back by itself, by joining again with the same token. */
export class Link {
  state: LinkState = { status: "joining", endedBy: null, trouble: null, view: null, seatId: "", hostTv: false };
  private options: JoinOptions;
  private readonly onChange: (state: LinkState) => void;
  private room: PartyRoom | null = null;
  /** Anything that an earlier one still reports is ignored. */
  private attempt: Attempt | null = null;
  private failures = 0;
  private socketsFailed = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private heard = 0;
  private isAsking = false;
  private readonly clock = new ServerClock();

  constructor(options: JoinOptions, onChange: (state: LinkState) => void) {
    this.options = options;
    this.onChange = onChange;
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    window.addEventListener("offline", this.wake);
    void this.join();
  }

  now(): number {
    return this.clock.now();
  }

  /** Gives the refusal, if there is one. An action that has no answer by the time the link is lost is `not-sent`. */
  async act<Name extends ActionName>(
    name: Name,
    fields: ActionFields[Name],
  ): Promise<ActionRefusal | "not-sent" | null> {
    const { room, attempt, state } = this;
    if (!room || !attempt || state.status !== "live") return "not-sent";
    const reply = await attempt.unlessClosed<Reply>(
      room.request(name as string, { ...fields, step: state.view?.step }),
    );
    if (!reply) return "not-sent";
    return reply.ok ? null : reply.reason;
  }

  close(): void {
    this.hangUp();
    this.state = { ...this.state, status: "ended" };
    document.removeEventListener("visibilitychange", this.wake);
    window.removeEventListener("online", this.wake);
    window.removeEventListener("offline", this.wake);
  }

  private readonly wake = (): void => {
    if (document.hidden) return;
    if (this.room && this.state.status === "live") void this.sync(this.room, PATIENCE_MS.onWaking);
    else void this.join();
  };

  private async join(): Promise<void> {
    this.hangUp();
    const attempt = (this.attempt = new Attempt());
    const outcome = await attempt.open(this.options, () => this.update({ status: "lost", trouble: "offline" }));
    if (attempt !== this.attempt) return;
    if (typeof outcome === "string") this.fail(outcome);
    else this.adopt(outcome);
  }

  private fail(failure: Failure): void {
    if (isJoinRefusal(failure) && JOIN_STATUS[failure] < 500) return this.end(failure);
    this.socketsFailed = failure === "no-socket" ? this.socketsFailed + 1 : 0;
    if (this.socketsFailed >= BLOCKED_AFTER) this.retry("sockets-blocked");
    else this.retry(failure === "no-socket" ? null : "offline");
  }

  private adopt(room: PartyRoom): void {
    this.room = room;
    // From now on the token alone speaks for us: if the seat goes, a rejoin must not quietly make another.
    const { code, as, token } = this.options;
    this.options = { code, as, token };
    room.onStateChange((state) => {
      if (this.hears(room)) this.update({ view: state.toJSON() });
    });
    room.onMessage(PULSE.type, () => this.hears(room));
    room.onLeave((closeCode) => {
      if (this.room !== room) return;
      const dismissal = DISMISSALS.find((reason) => CLOSE_CODES[reason] === closeCode);
      if (dismissal) this.end(dismissal);
      else this.retry();
    });
    // Once the SDK has sent its own acknowledgement, so that the state arrives before the answer.
    this.after(0, () => void this.sync(room, PATIENCE_MS.usual));
  }

  /** Takes a sign of life, unless it is from a connection that is not the live one. */
  private hears(room: PartyRoom): boolean {
    if (this.room !== room || this.state.status !== "live") return false;
    this.heard += 1;
    this.awaitNextSign(room);
    if (this.clock.needsReading() && !this.isAsking) void this.sync(room, PATIENCE_MS.usual);
    return true;
  }

  /** A browser does not notice a silent link by itself. */
  private awaitNextSign(room: PartyRoom): void {
    this.after(QUIET_MS, () => void this.sync(room, PATIENCE_MS.afterQuiet));
  }

  private async sync(room: PartyRoom, timeout: number): Promise<void> {
    const [sentAt, heardBefore] = [Date.now(), this.heard];
    this.isAsking = true;
    const reply: SyncReply | null = await room.request("sync", { pulse: true }, { timeout }).catch(() => null);
    this.isAsking = false;
    if (this.room !== room) return;
    // A slow link that is still carrying patches is better than none.
    if (!reply && this.heard !== heardBefore) return;
    if (!reply) return this.state.status === "live" ? this.retry() : this.fail("no-socket");

    this.clock.read(reply.now, sentAt);
    this.failures = this.socketsFailed = 0;
    this.awaitNextSign(room);
    const { seatId, hostTv } = reply;
    if (this.state.status !== "live")
      this.update({ status: "live", trouble: null, view: room.state.toJSON(), seatId, hostTv });
  }

  private retry(trouble: Trouble | null = null): void {
    this.hangUp();
    const backOff = Math.min(RETRY_MS.first * 2 ** this.failures++, RETRY_MS.longest);
    this.after(trouble === "sockets-blocked" ? RETRY_MS.whileBlocked : backOff, () => void this.join());
    this.update({ status: "lost", trouble });
  }

  private end(endedBy: JoinRefusal | Dismissal): void {
    this.close();
    this.update({ status: "ended", endedBy });
  }

  private hangUp(): void {
    const { attempt } = this;
    this.room = this.attempt = null;
    attempt?.close();
    clearTimeout(this.timer);
  }

  private after(ms: number, next: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(next, ms);
  }

  private update(change: Partial<LinkState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}
