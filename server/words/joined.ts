import type { Language } from "../../common/protocol/vocabulary.ts";
import { CORRECTIONS } from "./filter-corrections.ts";
import { isAmongCommonest, isInDictionary } from "./lexicon.ts";
import { isListed, rudeWords, withEnglish } from "./rude-words.ts";

// A rude word run together with others, as in "shitshow" and "suckmycock".

/** A word of three letters, or one of several in a row, must be among this many of the commonest. */
const COMMON = 3000;
/** The English rated list has many short words that turn up inside others. */
const SHORTEST_RATED = 6;

/** Only the last piece may have an ending, or "Pakistans" would have one. */
function isRudePiece(piece: string, language: Language, isLast = false): boolean {
  if (piece.length < 3 || piece === "cons" || CORRECTIONS[language].ordinary.has(piece)) return false;
  if (language === "en" && /^(?:ass|fags?)$/.test(piece)) return true;
  const isIn = (list: Language): boolean => (isLast ? isListed(piece, list, "core") : rudeWords(list).core.has(piece));
  if (piece.length > 3 && withEnglish(language).some(isIn)) return true;
  return piece.length >= SHORTEST_RATED && rudeWords("en").has(piece);
}

function isCommon(piece: string, list: Language): boolean {
  return piece.length > 2 && isAmongCommonest(COMMON, piece, list) && (piece.length > 3 || isInDictionary(piece, list));
}

/** Common words, rude ones, and the short ones that aim an insult. */
function isPhrase(text: string, language: Language): boolean {
  const isPiece = (piece: string): boolean =>
    isRudePiece(piece, language) ||
    withEnglish(language).some((list) => CORRECTIONS[list].links.includes(piece) || isCommon(piece, list));
  const starts = [0];
  for (let end = 1; end <= text.length; end += 1)
    if (starts.some((start) => isPiece(text.slice(start, end)))) starts.push(end);
  return starts.includes(text.length);
}

export function isJoined(plain: string, language: Language): boolean {
  const isRareWord = (text: string): boolean =>
    text.length > 3 && withEnglish(language).some((list) => isInDictionary(text, list));
  // One letter beside a rude word is more often the end of a name.
  const isRest = (text: string): boolean => text.length !== 1 && isPhrase(text, language);
  for (let start = 0; start < plain.length; start += 1)
    for (let end = start + 1; end <= plain.length; end += 1) {
      if (!isRudePiece(plain.slice(start, end), language, end === plain.length)) continue;
      const [head, tail] = [plain.slice(0, start), plain.slice(end)];
      if (!(head && tail) && isRareWord(head + tail)) return true;
      if (head + tail && isRest(head) && isRest(tail)) return true;
    }
  return false;
}
