import type { ActionFields } from "../../common/protocol/actions.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { Problem } from "../../common/protocol/refusals.ts";
import type { Pen } from "./pen.ts";

/** Together these stay under the limit on `draw`, even when a stalled link delivers its batches all at once. */
export const BATCH_MS = 36;
const MOST_UNANSWERED = 4;
const BEATS_OF_REST = 9;

/** Refusals of the moment, and not of the line. */
const PASSING: Problem[] = ["not-sent", "too-fast", "paused"];

type Send = (batch: ActionFields["draw"]) => Promise<Problem | null>;

/** Keeps the server's copy of a line the same as the pen's. */
export class LineSender {
  private readonly pen: Pen;
  private readonly send: Send;
  /** How many of the pen's numbers have gone, and after which of its wipes. */
  private sent = { count: 0, wipes: 0 };
  private unanswered = 0;
  private rest = 0;
  /** The server may have missed some of the line. */
  private isInDoubt = false;
  private refusal: Problem | null = null;

  constructor(pen: Pen, send: Send) {
    this.pen = pen;
    this.send = send;
  }

  /** The server has all of the line. */
  get isDelivered(): boolean {
    return this.unanswered === 0 && !this.isInDoubt && !this.refusal && !this.hasNews;
  }

  /** A server that restarts forgets a line in progress. */
  linkLost(): void {
    this.isInDoubt ||= this.pen.points.length > 0;
  }

  /** Call it every `BATCH_MS` while the server is listening, with its copy. Gives a refusal that has cost some line. */
  beat(theirs: number[]): Problem | null {
    const { pen, refusal } = this;
    if (this.rest-- > 0 || this.unanswered >= (refusal || this.isInDoubt ? 1 : MOST_UNANSWERED)) return null;
    // With nothing left to send, the server is right: after a reload, or when another tab draws for this seat.
    if (refusal || (this.isDelivered && !pen.isHeld)) {
      if (!this.matches(theirs)) pen.startAgain(theirs);
      this.agree();
      return refusal;
    }
    pen.catchUp();
    if (this.isInDoubt && this.matches(theirs)) this.agree();
    else if (this.isInDoubt || this.hasNews) void this.sendBatch();
    return null;
  }

  private get hasNews(): boolean {
    return this.sent.wipes !== this.pen.wipes || this.sent.count < this.pen.points.length;
  }

  private matches(theirs: number[]): boolean {
    return theirs.join() === this.pen.points.join();
  }

  private agree(): void {
    this.sent = { count: this.pen.points.length, wipes: this.pen.wipes };
    this.isInDoubt = false;
    this.refusal = null;
  }

  private async sendBatch(): Promise<void> {
    const restart = this.isInDoubt || this.sent.wipes !== this.pen.wipes;
    const from = restart ? 0 : this.sent.count;
    const points = this.pen.points.slice(from, from + 2 * LIMITS.drawPoints);
    this.sent = { count: from + points.length, wipes: this.pen.wipes };
    this.isInDoubt = false;
    this.unanswered += 1;
    const refusal = await this.send({ points, ...(restart && { restart }) });
    this.unanswered -= 1;
    if (refusal && PASSING.includes(refusal)) {
      this.isInDoubt = true;
      this.rest = BEATS_OF_REST;
    } else this.refusal ??= refusal;
  }
}
