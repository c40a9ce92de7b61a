import type Phaser from "phaser";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Language } from "../../common/protocol/vocabulary.ts";

/** What the TV knows at one instant. */
export interface Broadcast {
  view: PartyView;
  /** The language that has loaded, which follows the party's. */
  language: Language;
  /** Where phones join, best first. */
  addresses: string[];
  isLive: boolean;
  isSoundBlocked: boolean;
  /** Why the last key did nothing, for a moment. */
  refusal: string;
}

export interface Performance {
  /** `before` is null on a page that has only just loaded or come back, which shows the present without fanfare. */
  draw(broadcast: Broadcast, before: PartyView | null): void;
  /** Each frame, with the server's time. */
  tick?(broadcast: Broadcast, now: number): void;
}

/** One part of the show. It builds its set in an empty scene, which is cleared when the next one begins. */
export type Act = (scene: Phaser.Scene, opening: PartyView) => Performance;
