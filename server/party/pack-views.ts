import type { PackView } from "../../common/protocol/view.ts";
import type { Pack } from "../words/pack.ts";
import { needOf, packsIn, playedWords, shelfFor } from "./deck.ts";
import { isOwnPack } from "./own-packs.ts";
import { liveMatch, type Party } from "./party.ts";

/** By the list of played words. Counting grows with an evening's length, and the counts change once a match. */
const lastCounted = new WeakMap<string[], { inputs: unknown[]; views: PackView[] }>();

/** During a match the counts stay as they were before the deal, since the one that fell would name the word's pack. */
export function packViews(party: Party, packs: Pack[]): PackView[] {
  const { usedWords, settings } = party;
  const played = liveMatch(party) ? usedWords : playedWords(party);
  const inputs = [packs, settings.language, needOf(party)];
  const last = lastCounted.get(played);
  if (last?.inputs.every((input, index) => input === inputs[index])) return last.views;

  const views = packsIn(settings.language, packs).map((pack) => ({
    id: pack.id,
    name: pack.name,
    own: isOwnPack(pack),
    size: pack.entries.length,
    unplayed: shelfFor(party, pack).countWithout(played),
  }));
  lastCounted.set(played, { inputs, views });
  return views;
}
