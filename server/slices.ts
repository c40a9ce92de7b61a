import { setImmediate as nextTurn } from "node:timers/promises";
import { Queue } from "./queue.ts";

/** Long work, which yields wherever it can be interrupted. */
export type Steps<Result> = Generator<void, Result, void>;

const SLICE_MS = 5;

/** However much work is waiting, the event loop does one slice of it in each turn. */
const turns = new Queue();

/** Work that is done once: ahead of need and in slices, between which other parties are served, or else at need. */
export class Work<Result> {
  private readonly steps: Steps<Result>;
  private outcome: { result: Result } | { error: unknown } | undefined;

  constructor(steps: Steps<Result>) {
    this.steps = steps;
  }

  now(): Result {
    while (!this.outcome) this.slice();
    if ("error" in this.outcome) throw this.outcome.error;
    return this.outcome.result;
  }

  async inSlices(): Promise<Result> {
    while (!this.outcome) await turns.run(() => nextTurn().then(() => this.slice()));
    return this.now();
  }

  /** For other work that needs this first, and would not do it twice. */
  *shared(): Steps<Result> {
    while (!this.outcome) yield this.step();
    return this.now();
  }

  private slice(): void {
    const end = performance.now() + SLICE_MS;
    while (!this.outcome && performance.now() < end) this.step();
  }

  private step(): void {
    try {
      const step = this.steps.next();
      if (step.done) this.outcome = { result: step.value };
    } catch (error) {
      this.outcome = { error };
    }
  }
}

export function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  return new Work(steps).inSlices();
}

export function atOnce<Result>(steps: Steps<Result>): Result {
  return new Work(steps).now();
}
