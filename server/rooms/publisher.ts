import { LIMITS } from "../../common/protocol/limits.ts";
import type { PartyView } from "../../common/protocol/view.ts";

/** Whatever the audience does within this long goes out as one update. */
const AUDIENCE_BATCH_MS = 400;

/** Decides when the screens are sent a new view. */
export class Publisher {
  private readonly look: () => PartyView;
  private readonly show: (view: PartyView) => void;
  private batch: NodeJS.Timeout | undefined;
  private takeover: NodeJS.Timeout | undefined;

  constructor(look: () => PartyView, show: (view: PartyView) => void) {
    this.look = look;
    this.show = show;
  }

  now(): void {
    this.stop();
    const lookedAt = Date.now();
    const view = this.look();
    this.show(view);
    // The one change to a view that time makes alone: players may take the controls from a host who stays away.
    const untilTakeover = view.hostAwaySince + LIMITS.hostAwayMs - lookedAt;
    if (untilTakeover > 0) this.takeover = setTimeout(() => this.now(), untilTakeover);
  }

  soon(): void {
    this.batch ??= setTimeout(() => this.now(), AUDIENCE_BATCH_MS);
  }

  stop(): void {
    clearTimeout(this.batch);
    clearTimeout(this.takeover);
    this.batch = undefined;
  }
}
