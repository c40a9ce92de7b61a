import type { JoinAddresses } from "../../../common/link/api.ts";
import type { PartyView } from "../../../common/protocol/view.ts";
import type { Language } from "../../../common/protocol/vocabulary.ts";

/** What the TV knows at one instant. */
export interface TvState {
  view: PartyView;
  /** The language that has loaded, which follows the party's. */
  language: Language;
  /** Where phones join, best first. */
  addresses: string[];
  /** The best of them is one that no phone can reach. */
  isInsideWsl: boolean;
  share: JoinAddresses["share"];
  isLive: boolean;
  /** Its keys control the party. */
  isHost: boolean;
  /** It has been cast, and has no keys at all. */
  isCast: boolean;
  /** The lobby has a Cast button. */
  offersCast: boolean;
  isSoundBlocked: boolean;
  /** Why the last key did nothing, for a moment. */
  refusal: string;
}

export interface Feed {
  latest(): TvState | null;
  /** The server's time. */
  now(): number;
}
