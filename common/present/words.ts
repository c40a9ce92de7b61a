import { text } from "../locales/text.ts";
import { hasBots, seatsOf } from "../protocol/read-view.ts";
import { gamesOf, hasMedium, isMixed } from "../protocol/settings.ts";
import type { PackView, PartyView } from "../protocol/view.ts";
import { MEDIUMS, PICTURES_PACK, type Language, type Medium } from "../protocol/vocabulary.ts";
import { ownQuestion } from "./answers.ts";
import { control, note, type Row } from "./rows.ts";

// What the pages say of the chosen packs, and of a result's words.

/** The packs that each kind of game deals from, and those of them that serve while none is ticked. */
const SHELVES: Record<Medium, Record<"has" | "isUsual", (pack: PackView) => boolean>> = {
  words: { has: (pack) => !pack.questions, isUsual: ({ id }) => id !== PICTURES_PACK },
  lines: {
    has: ({ id, own, questions }) => (own ? !questions : id === PICTURES_PACK),
    isUsual: ({ id }) => id === PICTURES_PACK,
  },
  answers: { has: (pack) => pack.questions, isUsual: () => true },
};

export function suitsAGame({ settings }: PartyView, pack: PackView): boolean {
  return gamesOf(settings).some((game) => SHELVES[MEDIUMS[game]].has(pack));
}

/** The ticks that a chosen game heeds. */
export function chosenPacks(view: PartyView): PackView[] {
  return view.packs.filter((pack) => view.settings.packs.includes(pack.id) && suitsAGame(view, pack));
}

export function packsInUse({ packs, settings }: PartyView, games = gamesOf(settings)): PackView[] {
  const used = games.flatMap((game) => {
    const { has, isUsual } = SHELVES[MEDIUMS[game]];
    const chosen = packs.filter((pack) => has(pack) && settings.packs.includes(pack.id));
    return chosen.length > 0 ? chosen : packs.filter((pack) => has(pack) && isUsual(pack));
  });
  return packs.filter((pack) => used.includes(pack));
}

export function packName({ id, name }: PackView): string {
  return id === PICTURES_PACK ? text.words.pictures : name;
}

export function offersPictures({ packs }: PartyView): boolean {
  return packs.some(({ id }) => id === PICTURES_PACK);
}

/** People read different languages, and the pictures are not chosen. Computer players could not play them. */
export function suggestsPictures(view: PartyView): boolean {
  const languages = new Set(seatsOf(view, view.seatOrder).map(({ language }) => language));
  const wouldHelp = languages.size > 1 && hasMedium(view.settings, "words");
  return wouldHelp && offersPictures(view) && !view.settings.packs.includes(PICTURES_PACK) && !hasBots(view);
}

export function picturesSuggestion(view: PartyView): Row[] {
  if (!suggestsPictures(view)) return [];
  const { suggestion, playPictures } = text.words;
  return [note(suggestion), control(playPictures, "configure", { packs: [PICTURES_PACK] }, { stays: true })];
}

/** The next match may be dealt two words that we paired. */
export function pairsSingleWords(view: PartyView): boolean {
  const needsTwins = hasMedium(view.settings, "words") && (view.rules.dealsTwin || isMixed(view.settings));
  return needsTwins && packsInUse(view).some(({ paired, playable }) => paired && playable);
}

export interface ResultWord {
  text: string;
  picture: string;
  /** The word in the table's other languages, where it differs. */
  others: { language: Language; text: string }[];
}

/** A result's word or twin, for a reader of this language. */
export function resultWord(view: PartyView, which: "word" | "twin", reader?: Language | null): ResultWord {
  const { names } = view.pictures;
  const own = ownQuestion(view, which) || (names.find(({ language }) => language === reader)?.[which] ?? view[which]);
  const seen = [own.toLowerCase()];
  const others: ResultWord["others"] = [];
  for (const { language, [which]: word } of names) {
    if (!seen.includes(word.toLowerCase())) others.push({ language, text: word });
    seen.push(word.toLowerCase());
  }
  return { text: own, picture: view.pictures[which], others };
}
