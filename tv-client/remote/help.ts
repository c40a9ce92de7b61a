import type { JoinAddresses } from "../../common/link/api.ts";
import { text } from "../../common/locales/text.ts";
import { isLoopback } from "../../common/protocol/loopback.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { TvState } from "../scenes/shared/tv-state.ts";

type Casting = Partial<Pick<TvState, "isCast" | "offersCast">>;

export interface HelpTopic {
  title: string;
  lines: string[];
}

/** How to get the page onto a TV, and phones into the party. */
export function helpTopics(
  { addresses, isInsideWsl, isCast, offersCast }: JoinAddresses & Casting,
  { code, guards }: PartyView,
): HelpTopic[] {
  const [address = location.origin, ...others] = addresses;
  const { ontoTv, cannotJoin } = text.tv;
  const checks = isLoopback(new URL(address).hostname)
    ? cannotJoin.loopback
    : [...cannotJoin.checks, ...(others.length > 0 ? [cannotJoin.otherAddresses] : [])];
  const ways = ontoTv.ways(`${address.replace("http://", "")}/tv/${guards.codeHidden ? "????" : code}`);
  return [
    ...(isCast ? [] : [{ title: ontoTv.title, lines: offersCast ? [text.cast.useButton, ...ways.slice(1)] : ways }]),
    { title: cannotJoin.title, lines: isInsideWsl ? cannotJoin.outOfWsl : checks },
  ];
}
