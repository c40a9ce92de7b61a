import type { Wording } from "../locales/en/mediums.ts";
import { text } from "../locales/text.ts";
import { mediumOf } from "../protocol/read-view.ts";
import type { PartyView } from "../protocol/view.ts";
import type { Role } from "../protocol/vocabulary.ts";

/** The sentences that speak of words or clues, as this game puts them. */
export function wordingOf(view: Pick<PartyView, "game">): Wording {
  return {
    begin: text.story.phases.deal.skip?.("") ?? "",
    openVoteWarning: text.controls.openVoteWarning,
    log: text.phone.sheets.clues,
    unknown: text.sharing.unknownWord.label,
    wordWas: text.wordWas,
    twinWas: text.twinWas,
    repeats: text.wordsRepeat,
    notices: {},
    endings: {},
    tips: text.tips,
    ...text.mediums[mediumOf(view)],
  };
}

/** Only Infiltrators has Civilians. */
export function roleName({ game }: Pick<PartyView, "game">, role: Role): string {
  return role === "civilian" ? text.games[game].innocent : text.roles[role];
}
