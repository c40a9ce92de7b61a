/** A slower answer says too little about when the server read its clock. */
const TRUSTED_ROUND_TRIP_MS = 800;
const READ_EVERY_MS = 5 * 60_000;
const JUMP_MS = 300;

/** The server's time, whatever this device's clock says. */
export class ServerClock {
  private offset: number | null = null;
  /** When the last trusted reading came, by the clock that can be set and by the one that cannot. */
  private readAt: { wall: number; steady: number } | null = null;

  now(): number {
    return Date.now() + (this.offset ?? 0);
  }

  read(serverNow: number, askedAt: number): void {
    const roundTrip = Date.now() - askedAt;
    const isTrusted = Math.abs(roundTrip) < TRUSTED_ROUND_TRIP_MS;
    if (isTrusted || this.offset === null) this.offset = serverNow + roundTrip / 2 - Date.now();
    if (isTrusted) this.readAt = { wall: Date.now(), steady: performance.now() };
  }

  /** When the last reading is old, or this device's clock has been set since. */
  needsReading(): boolean {
    if (!this.readAt) return true;
    const age = performance.now() - this.readAt.steady;
    return age > READ_EVERY_MS || Math.abs(Date.now() - this.readAt.wall - age) > JUMP_MS;
  }
}
