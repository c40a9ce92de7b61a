import { Client, type SeatReservation, type Room } from "@colyseus/sdk";
import type { JoinOptions } from "../protocol/actions.ts";
import { isJoinRefusal, type JoinRefusal } from "../protocol/refusals.ts";
import type { PartyView } from "../protocol/view.ts";
import { reserve } from "./reservation.ts";

export type PartyRoom = Room<unknown, { toJSON(): PartyView }>;

/** `no-socket`: the server answered over HTTP, and then its socket would not open. */
export type Failure = JoinRefusal | "offline" | "no-socket";

/** After many failures Chromium itself holds a new socket back for up to 5 s. */
const HANDSHAKE_MS = 6000;

/** One try at joining, and then the connection that it made. The SDK alone can give up neither. */
export class Attempt extends Client {
  private readonly stopper = new AbortController();
  private readonly closed = new Promise<null>((resolve) =>
    this.stopper.signal.addEventListener("abort", () => resolve(null)),
  );
  private room: Room | undefined;

  constructor() {
    super(location.origin);
  }

  async open(options: JoinOptions, onSilence: () => void): Promise<PartyRoom | Failure> {
    const reservation = await reserve(options, this.stopper.signal, onSilence);
    if (typeof reservation === "string") return reservation;
    return this.stopper.signal.aborted ? "offline" : this.shakeHands(reservation);
  }

  /** The answer, or null if it fails or the connection is given up first. */
  unlessClosed<Answer>(request: Promise<Answer>): Promise<Answer | null> {
    return Promise.race([request.catch(() => null), this.closed]);
  }

  /** A browser lets only one socket to an address be connecting, so one left open would block every later try. */
  close(): void {
    this.stopper.abort();
    this.room?.connection?.close();
  }

  protected override createRoom<State>(name: string): Room<unknown, State> {
    const room = super.createRoom<State>(name);
    room.reconnection.enabled = false;
    this.room = room;
    return room;
  }

  private shakeHands(reservation: SeatReservation): Promise<PartyRoom | Failure> {
    return new Promise((resolve) => {
      setTimeout(resolve, HANDSHAKE_MS, "no-socket");
      this.consumeSeatReservation<PartyRoom["state"]>(reservation).then(resolve, (error: unknown) =>
        resolve(error instanceof Error && isJoinRefusal(error.message) ? error.message : "no-socket"),
      );
    });
  }
}
