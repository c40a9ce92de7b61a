const SLOW_FRAME_MS = 1000 / 30;
const QUICK_FRAME_MS = 1000 / 50;
/** Frames are judged a second's worth at a time, and by the middle one, so that a change of scene does not count. */
const SAMPLE = { ms: 1000, frames: 5 };
const FIRST_RETRY_MS = 10_000;

/** Tells from the times of its frames whether this screen can afford decoration. */
export class FrameRate {
  isSlow = false;
  private times: number[] = [];
  private quickMs = 0;
  /** Doubles each time, since frames may be quick only because the decoration has gone. */
  private retryMs = FIRST_RETRY_MS;

  /** For a screen that starts afresh, perhaps at another size. */
  forget(): void {
    Object.assign(this, new FrameRate());
  }

  count(time: number): void {
    const { times } = this;
    times.push(time);
    const elapsed = time - (times[0] ?? time);
    if (elapsed < SAMPLE.ms || times.length <= SAMPLE.frames) return;
    const gaps = times.slice(1).map((at, index) => at - (times[index] ?? at));
    gaps.sort((a, b) => a - b);
    const usual = gaps[Math.floor(gaps.length / 2)] ?? 0;
    this.times = [time];
    this.quickMs = usual <= QUICK_FRAME_MS ? this.quickMs + usual * gaps.length : 0;
    // A tenth to spare, for sets that show exactly 30 frames a second.
    if (usual > SLOW_FRAME_MS * 1.1) this.isSlow = true;
    else if (this.isSlow && this.quickMs >= this.retryMs) {
      this.isSlow = false;
      this.retryMs *= 2;
    }
  }
}

export const frameRate = new FrameRate();

/** Frames come slowly, so whatever only decorates should keep still or stay away. */
export function isSlow(): boolean {
  return frameRate.isSlow;
}
