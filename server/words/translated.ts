import { LANGUAGES, type Language } from "../../common/protocol/vocabulary.ts";
import { holdsWord, isRightGuess } from "./compare.ts";
import type { Word } from "./word.ts";

// Comparing with a word that may have translations. `language` is always the match's.

export function isRightInAnyLanguage(guess: string, word: Word, language: Language): boolean {
  const isRightIn = (other: Language): boolean => {
    const translation = word.translations?.[other];
    return translation !== undefined && isRightGuess(guess, translation, other);
  };
  return isRightGuess(guess, word, language) || LANGUAGES.some(isRightIn);
}

/** Only the word on the speaker's own card: "pain" is a fair English clue for bread. */
export function holdsOwnWord(clue: string, word: Word, language: Language, speakers: Language = language): boolean {
  const translation = word.translations?.[speakers];
  return translation ? holdsWord(clue, translation, speakers) : holdsWord(clue, word, language);
}
