/** Counts one connection's actions over the last second. */
export class RateLimit {
  private readonly perSecond: number;
  private recent: number[] = [];

  constructor(perSecond: number) {
    this.perSecond = perSecond;
  }

  allows(now: number): boolean {
    this.recent = this.recent.filter((at) => now - at < 1000);
    if (this.recent.length >= this.perSecond) return false;
    this.recent.push(now);
    return true;
  }
}
