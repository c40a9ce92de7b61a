// @ts-nocheck -- The benchmarks borrow this, and tests have no types.
import { setTimeout as sleep } from "node:timers/promises";

/** Waits for a condition. The limit is only there to fail with a message, and is no measure of speed. */
export async function until(condition, what = String(condition), limit = 20_000) {
  const end = Date.now() + limit;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > end) throw new Error(`Gave up waiting for: ${what}`);
    await sleep(10);
  }
}
