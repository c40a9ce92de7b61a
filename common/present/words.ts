import { text } from "../locales/text.ts";
import { hasBots, seatsOf } from "../protocol/read-view.ts";
import { isMixed } from "../protocol/settings.ts";
import type { PackView, PartyView } from "../protocol/view.ts";
import { PICTURES_PACK, type Language } from "../protocol/vocabulary.ts";
import { ownQuestion } from "./answers.ts";
import { control, note, type Row } from "./rows.ts";

// What the pages say of the chosen packs, and of a result's words.

export function chosenPacks({ packs, settings }: PartyView): PackView[] {
  return packs.filter(({ id }) => settings.packs.includes(id));
}

export function packsInUse(view: PartyView): PackView[] {
  const chosen = chosenPacks(view);
  return chosen.length > 0 ? chosen : view.packs.filter(({ id }) => id !== PICTURES_PACK);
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
  return languages.size > 1 && offersPictures(view) && !view.settings.packs.includes(PICTURES_PACK) && !hasBots(view);
}

export function picturesSuggestion(view: PartyView): Row[] {
  if (!suggestsPictures(view)) return [];
  const { suggestion, playPictures } = text.words;
  return [note(suggestion), control(playPictures, "configure", { packs: [PICTURES_PACK] }, { stays: true })];
}

/** The next match may be dealt two words that we paired. */
export function pairsSingleWords(view: PartyView): boolean {
  const needsTwins = view.rules.dealsTwin || isMixed(view.settings);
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
  const question = ownQuestion(view, which === "word" ? "tableQuestion" : "oddQuestion");
  const own = question || (names.find(({ language }) => language === reader)?.[which] ?? view[which]);
  const seen = [own.toLowerCase()];
  const others: ResultWord["others"] = [];
  for (const { language, [which]: word } of names) {
    if (!seen.includes(word.toLowerCase())) others.push({ language, text: word });
    seen.push(word.toLowerCase());
  }
  return { text: own, picture: view.pictures[which], others };
}
