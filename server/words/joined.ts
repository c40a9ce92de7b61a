import type { Language } from "../../common/protocol/vocabulary.ts";
import { CORRECTIONS } from "./filter-corrections.ts";
import { isAmongCommonest, isInDictionary } from "./lexicon.ts";
import { isListed, rudeWords, withEnglish } from "./rude-words.ts";

// A rude word run together with others, as in "shitshow" and "suckmycock".

/** A word of three letters, or one of several in a row, must be among this many of the commonest. */
const COMMON = 3000;
/** The English rated list has many short words that turn up inside others. */
const SHORTEST_RATED = 6;
/** How the names of places and families end: Penistone, Cockburn, Dickstein. */
const NAME_ENDING =
  /^s?(?:tone?|burn|bourne|field|ford|worth|wood|ham|bury|bridge|thorpe|croft|hill|dale|wick|stein|sky)$/;

/** Only the last piece may have an ending, or "Pakistans" would have one. */
function isRudePiece(piece: string, language: Language, isLast = false): boolean {
  if (piece.length < 3 || piece === "cons" || CORRECTIONS[language].ordinary.has(piece)) return false;
  if (language === "en" && /^(?:ass|cum|fags?)$/.test(piece)) return true;
  const isIn = (list: Language): boolean => (isLast ? isListed(piece, list, "core") : rudeWords(list).core.has(piece));
  if (piece.length > 3 && withEnglish(language).some(isIn)) return true;
  return piece.length >= SHORTEST_RATED && rudeWords("en").has(piece);
}

function isCommon(piece: string, list: Language): boolean {
  return piece.length > 2 && isAmongCommonest(COMMON, piece, list) && (piece.length > 3 || isInDictionary(piece, list));
}

/** Common words of these languages, rude ones, and the short ones that aim an insult. */
function isPhrase(text: string, language: Language, lists: Language[]): boolean {
  const isPiece = (piece: string): boolean =>
    isRudePiece(piece, language) ||
    lists.some((list) => CORRECTIONS[list].links.includes(piece) || isCommon(piece, list));
  const starts = [0];
  for (let end = 1; end <= text.length; end += 1)
    if (starts.some((start) => isPiece(text.slice(start, end)))) starts.push(end);
  return starts.includes(text.length);
}

function isJoinedAround(head: string, rude: string, tail: string, language: Language): boolean {
  const isWord = (text: string): boolean =>
    text.length > 3 && withEnglish(language).some((list) => isInDictionary(text, list));
  // "Witherspoon" ends in "spoon".
  const endsAnother = head && rude.length > 3 && isAmongCommonest(Infinity, head.slice(-1) + rude, language);
  if (!(head && tail) && !endsAnother && isWord(head + tail)) return true;
  // Short words of two languages meet by chance, as "ans" and "porn" do in "Ansporn".
  const lists: Language[] = isListed(rude, language, "core") ? withEnglish(language) : ["en"];
  // One letter beside a rude word is more often the end of a name.
  return head + tail !== "" && [head, tail].every((rest) => rest.length !== 1 && isPhrase(rest, language, lists));
}

export function isJoined(plain: string, language: Language): boolean {
  for (let start = 0; start < plain.length; start += 1)
    for (let end = start + 1; end <= plain.length; end += 1) {
      const [head, rude, tail] = [plain.slice(0, start), plain.slice(start, end), plain.slice(end)];
      if (!isRudePiece(rude, language, !tail) || (!head && NAME_ENDING.test(tail))) continue;
      if (isJoinedAround(head, rude, tail, language)) return true;
    }
  return false;
}
