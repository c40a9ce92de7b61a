import { text } from "../locales/text.ts";
import type { PartyView } from "../protocol/view.ts";

/** The chosen packs in a word or two. */
export function packsLabel({ packs, settings }: PartyView): string {
  const chosen = packs.filter((pack) => settings.packs.includes(pack.id));
  if (chosen.length === 0) return text.settings.allPacks;
  return chosen.length === 1 && chosen[0] ? chosen[0].name : text.settings.somePacks(chosen.length);
}
