import { LIMITS } from "../../common/protocol/limits.ts";

/** Counts one connection's actions over the last second. */
export class Pace {
  private recent: number[] = [];

  allows(now: number): boolean {
    this.recent = this.recent.filter((at) => now - at < 1000);
    if (this.recent.length >= LIMITS.actionsPerSecond) return false;
    this.recent.push(now);
    return true;
  }
}
