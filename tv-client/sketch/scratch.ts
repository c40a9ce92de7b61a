import { distance } from "../../common/protocol/points.ts";
import { play } from "../sound/cues.ts";
import type { Point } from "../widgets/face.ts";

const GAP_MS = 85;
/** Sheet units in one gap, at which the scratch is loudest. */
const FASTEST = 90;

/** The sound of a pencil, for as long as it moves. */
export class Scratch {
  private last: { pen: Point | undefined; at: number } = { pen: undefined, at: 0 };

  follow(pen: Point | undefined, now: number): void {
    const { last } = this;
    if (now >= last.at && now - last.at < GAP_MS) return;
    const moved = pen && last.pen ? distance(pen, last.pen) : 0;
    if (moved > 0) play("scratch", Math.min(1, moved / FASTEST));
    this.last = { pen, at: now };
  }
}
