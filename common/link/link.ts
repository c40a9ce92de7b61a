import { Client, type Room } from "@colyseus/sdk";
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
} from "../protocol/refusals.ts";
import type { PartyView } from "../protocol/view.ts";

export interface LinkState {
  /** `lost` keeps trying by itself; `ended` does not, and `endedBy` says why. */
  status: "joining" | "live" | "lost" | "ended";
  endedBy: JoinRefusal | Dismissal | null;
  /** The last that was heard, which is stale unless the link is live. */
  view: PartyView | null;
  seatId: string;
  hostTv: boolean;
}

type PartyRoom = Room<unknown, { toJSON(): PartyView }>;

const HEARTBEAT_MS = 2000;
const SILENCE_MS = 3000;
/** A phone that wakes should be back within two seconds, so its old socket gets little time to prove itself. */
const SILENCE_ON_WAKING_MS = 700;
const JOIN_PATIENCE_MS = 8000;
const RETRY_MS = { first: 200, longest: 1500 };
/** A slower answer says too little about when the server read its clock. */
const TRUSTED_ROUND_TRIP_MS = 800;

/** A connection to one party that comes back by itself, by joining again with the same token. */
export class Link {
  state: LinkState = { status: "joining", endedBy: null, view: null, seatId: "", hostTv: false };
  private options: JoinOptions;
  private readonly onChange: (state: LinkState) => void;
  private room: PartyRoom | null = null;
  /** Goes up whenever an attempt is given up, so that anything it still reports is ignored. */
  private attempt = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private clockOffset: number | null = null;

  constructor(options: JoinOptions, onChange: (state: LinkState) => void) {
    this.options = options;
    this.onChange = onChange;
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    window.addEventListener("offline", this.wake);
    void this.join();
  }

  /** The server's time, whatever this device's clock says. */
  now(): number {
    return Date.now() + (this.clockOffset ?? 0);
  }

  /** Gives the refusal, if there is one. */
  async act<Name extends ActionName>(
    name: Name,
    fields: ActionFields[Name],
  ): Promise<ActionRefusal | "offline" | null> {
    const { room, state } = this;
    if (!room || state.status !== "live") return "offline";
    try {
      const reply: Reply = await room.request(name as string, { ...fields, step: state.view?.step });
      return reply.ok ? null : reply.reason;
    } catch {
      return "offline";
    }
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
    if (this.room && this.state.status === "live") void this.beat(this.room, SILENCE_ON_WAKING_MS);
    else void this.join();
  };

  private async join(): Promise<void> {
    const attempt = this.hangUp();
    this.after(JOIN_PATIENCE_MS, () => this.retry());
    try {
      const room: PartyRoom = await new Client(location.origin).joinOrCreate("party", this.options);
      room.reconnection.enabled = false;
      if (attempt !== this.attempt) return room.connection.close();
      this.adopt(room);
    } catch (error) {
      if (attempt !== this.attempt) return;
      const reason = error instanceof Error ? error.message : "";
      if (isJoinRefusal(reason) && JOIN_STATUS[reason] < 500) this.end(reason);
      else this.retry();
    }
  }

  private adopt(room: PartyRoom): void {
    this.room = room;
    // From now on the token alone speaks for us: if the seat goes, a rejoin must not quietly make another.
    const { code, as, token } = this.options;
    this.options = { code, as, token };
    room.onStateChange((state) => {
      if (this.room === room && this.state.status === "live") this.update({ view: state.toJSON() });
    });
    room.onLeave((closeCode) => {
      if (this.room !== room) return;
      const dismissal = DISMISSALS.find((reason) => CLOSE_CODES[reason] === closeCode);
      if (dismissal) this.end(dismissal);
      else this.retry();
    });
    // Once the SDK has sent its own acknowledgement, so that the state arrives before the answer.
    this.after(0, () => void this.beat(room, SILENCE_MS));
  }

  /** Neither end notices a silent link by itself, so we keep asking. */
  private async beat(room: PartyRoom, timeout: number): Promise<void> {
    const sentAt = Date.now();
    const reply: SyncReply | null = await room.request("sync", {}, { timeout }).catch(() => null);
    if (this.room !== room) return;
    if (!reply) return this.retry();

    const roundTrip = Date.now() - sentAt;
    if (this.clockOffset === null || Math.abs(roundTrip) < TRUSTED_ROUND_TRIP_MS) {
      this.clockOffset = reply.now + roundTrip / 2 - Date.now();
    }
    this.failures = 0;
    this.after(HEARTBEAT_MS, () => void this.beat(room, SILENCE_MS));
    const { seatId, hostTv } = reply;
    if (this.state.status !== "live") this.update({ status: "live", view: room.state.toJSON(), seatId, hostTv });
  }

  private retry(): void {
    this.hangUp();
    this.after(Math.min(RETRY_MS.first * 2 ** this.failures++, RETRY_MS.longest), () => void this.join());
    this.update({ status: "lost" });
  }

  private end(endedBy: JoinRefusal | Dismissal): void {
    this.close();
    this.update({ status: "ended", endedBy });
  }

  private hangUp(): number {
    const { room } = this;
    this.room = null;
    room?.connection.close();
    clearTimeout(this.timer);
    return ++this.attempt;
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
