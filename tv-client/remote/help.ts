import { isLeftUnshared, type JoinAddresses } from "../../common/link/api.ts";
import { text } from "../../common/locales/text.ts";
import { reachOf } from "../../common/protocol/reach.ts";
import type { PartyView } from "../../common/protocol/view.ts";

export interface HelpTopic {
  title: string;
  lines: string[];
}

/** More would not fit, and the menu has them all. */
const MOST_OTHER_ADDRESSES = 2;

const bare = (address: string): string => address.replace("http://", "");

/** Why a game that was started with --share has no link for this party, or "". */
export function shareTrouble(share: JoinAddresses["share"], code: string): string {
  if (isLeftUnshared(code, share)) return text.lobbyHelp.link.tooOld;
  return share && share.state !== "open" ? text.lobbyHelp.link[share.state] : "";
}

export function ontoTv({ addresses }: JoinAddresses, { code, guards }: PartyView, offersCast = false): HelpTopic {
  const { title, ways } = text.tv.ontoTv;
  const all = ways(`${bare(addresses[0] ?? location.origin)}/tv/${code}`);
  // The last has the address, which a stream must not show any more than the code.
  const lines = guards.codeHidden ? all.slice(0, -1) : all;
  return { title, lines: offersCast ? [text.cast.useButton, ...lines.slice(1)] : lines };
}

/** What to do about an address that no phone can reach, if it is one. */
function deadEnd({ addresses, isInsideWsl }: JoinAddresses): HelpTopic | undefined {
  const { title, loopback, outOfWsl } = text.tv.cannotJoin;
  if (isInsideWsl) return { title, lines: outOfWsl };
  return reachOf(addresses[0] ?? location.origin) === "computer" ? { title, lines: loopback } : undefined;
}

/** What a guest needs to know before anything has gone wrong. */
export function howToJoin(where: JoinAddresses): HelpTopic {
  const { title, sameWifi, anyNetwork, scan, noApp } = text.lobbyHelp.joining;
  const isOnline = reachOf(where.addresses[0] ?? location.origin) === "anywhere";
  return deadEnd(where) ?? { title, lines: [isOnline ? anyNetwork : sameWifi, scan, noApp] };
}

/** What to try when phones do not get in, likeliest first. */
export function remedies(where: JoinAddresses, isCodeHidden = false): HelpTopic {
  const { addresses, share } = where;
  const [address = location.origin, ...rest] = addresses;
  const words = text.lobbyHelp.remedies;
  const others = rest.filter((other) => reachOf(other) !== "computer").slice(0, MOST_OTHER_ADDRESSES);
  const tryOthers = others.length > 0 && !isCodeHidden ? [words.otherAddresses(others.map(bare))] : [];
  const lines =
    reachOf(address) === "anywhere"
      ? [words.internet, ...(share ? [words.newLink] : []), words.mobileData, words.typeIt, ...tryOthers]
      : [words.wifi, words.firewall, ...tryOthers, words.hotspot, ...(share ? [] : [words.share])];
  return deadEnd(where) ?? { title: text.tv.cannotJoin.title, lines };
}
