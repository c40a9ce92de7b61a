import { text } from "../locales/text.ts";
import { hasBots, sortedBy } from "../protocol/read-view.ts";
import { hasMedium, isOnlyMedium } from "../protocol/settings.ts";
import type { PackView, PartyView } from "../protocol/view.ts";
import { PICTURES_PACK, QUESTIONS_PACK } from "../protocol/vocabulary.ts";
import { note, offered, type Page, type Row, type Toggle } from "./rows.ts";
import { change, member } from "./setting-changes.ts";
import { joined } from "./story.ts";
import { chosenPacks, offersPictures, packName, packsInUse, suitsAGame } from "./words.ts";

// The host's choice of packs.

export function packsHeading({ settings }: PartyView): string {
  return isOnlyMedium(settings, "answers") ? text.gameKinds.questions : text.settings.packs;
}

/** What serves while nothing is ticked. */
function usualLabel(view: PartyView): string {
  if (isOnlyMedium(view.settings, "lines")) return text.words.pictures;
  const leavesPicturesOut = offersPictures(view) && !hasMedium(view.settings, "lines");
  return leavesPicturesOut ? text.words.allButPictures : text.settings.allPacks;
}

/** The chosen packs in a word or two. */
export function packsLabel(view: PartyView): string {
  const chosen = chosenPacks(view);
  if (chosen.length === 0) return usualLabel(view);
  return chosen.length === 1 && chosen[0] ? packName(chosen[0]) : text.settings.somePacks(chosen.length);
}

export function ownPacksPage(): Page {
  return { kind: "page", id: "own-packs", label: text.pages.packs, rows: [{ kind: "pack-form", id: "pack-form" }] };
}

function packsNote(view: PartyView, packs: PackView[]): string {
  const { unplayed, noCluesForBots, noPairs } = text.settings;
  if (packs.some((pack) => pack.playable)) return unplayed(packs.reduce((sum, pack) => sum + pack.unplayed, 0));
  if (packs.length > 0 && !packs.some((pack) => suitsAGame(view, pack))) return text.gameKinds.otherKind;
  return hasBots(view) ? noCluesForBots : noPairs;
}

/** Ticks on other games' packs are out of sight, and are kept for those games. One on a pack that has gone is dropped. */
function ticksOf({ packs, settings }: PartyView): string[] {
  const isListed = (id: string): boolean => packs.some((pack) => pack.id === id);
  return settings.packs.filter((id) => isListed(id) || id === QUESTIONS_PACK || !hasMedium(settings, "words"));
}

export function packsFold(view: PartyView): Row {
  const { settings } = view;
  const [ticks, heeded] = [ticksOf(view), chosenPacks(view).map(({ id }) => id)];
  const usual: Toggle = {
    kind: "toggle",
    id: "all-packs",
    label: usualLabel(view),
    on: heeded.length === 0,
    flip: change(
      "packs",
      ticks.filter((id) => !heeded.includes(id)),
    ),
  };
  const isDrawn = isOnlyMedium(settings, "lines");
  const toggleOf = (pack: PackView): Toggle => ({
    ...member("packs", ticks, pack.id, packName(pack)),
    // Here the pictures are the usual pack, so their row stands for both.
    ...(isDrawn && pack.id === PICTURES_PACK && usual.on && { on: true, flip: usual.flip }),
    note: joined(packsNote(view, [pack]), pack.id === PICTURES_PACK && pack.playable && text.words.picturesNote),
  });
  const isOneKind = isDrawn || isOnlyMedium(settings, "words") || isOnlyMedium(settings, "answers");
  return {
    kind: "fold",
    id: "packs",
    label: packsHeading(view),
    value: packsLabel(view),
    note: packsNote(view, packsInUse(view)),
    rows: offered<Row>([
      ownPacksPage(),
      !isOneKind && note(text.gameKinds.ticksByGame),
      !isDrawn && usual,
      ...sortedBy(view.packs, ({ id, own }) => Number(own || id === PICTURES_PACK)).map(toggleOf),
    ]),
  };
}
