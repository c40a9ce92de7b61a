/** Runs jobs one at a time, in the order given. A job that fails does not hold up the next. */
export class Queue {
  private tail: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  private readonly finish = (): void => void (this.waiting -= 1);

  get isIdle(): boolean {
    return this.waiting === 0;
  }

  run<T>(job: () => Promise<T> | T): Promise<T> {
    this.waiting += 1;
    const result = this.tail.then(job);
    this.tail = result.then(this.finish, this.finish);
    return result;
  }
}

/** A queue for each key, kept only while it has work. */
export class Queues {
  private readonly byKey = new Map<string, Queue>();

  async run<T>(key: string, job: () => Promise<T> | T): Promise<T> {
    const queue = this.byKey.get(key) ?? new Queue();
    this.byKey.set(key, queue);
    try {
      return await queue.run(job);
    } finally {
      if (queue.isIdle) this.byKey.delete(key);
    }
  }

  /** Waits for every job that has been given so far. */
  async settled(): Promise<void> {
    await Promise.all(Array.from(this.byKey.keys(), (key) => this.run(key, () => undefined)));
  }
}
