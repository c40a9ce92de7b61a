import pluralize from "pluralize";
import { inflected, list, type LanguageRules } from "./language.ts";

export const en: LanguageRules = {
  letters: {},
  and: "and",
  articles: list("a, an, the"),
  // People also say "mangos", "cactuses", "fishes" and "octopi", which the library does not give.
  plurals: (word) => [
    pluralize.plural(word),
    ...inflected(word, [
      [/[^s]$/, "$&s"],
      [/(?:[osxz]|[cs]h)$/, "$&es"],
      [/(octop|hippopotam)us$/, "$1i"],
    ]),
  ],
  notPlurals: list("news, mars, his, its, yes, has, was, lens, physics"),
  headers: {
    word: list("word, words, term, civilian, civilians, civilian word, secret word, main word, first word"),
    twin: list(`twin, twins, twin word, pair, decoy, near miss, similar word, odd word, second word, undercover,
      undercover word, impostor, imposter, impostor word, imposter word, infiltrator, infiltrator word`),
    category: list("category, categories, theme, topic, group"),
    also: list("also, alternatives, synonyms"),
    clues: list("clues, clue"),
    meaning: list("meaning, meanings, definition, definitions, explanation"),
    other: list(
      "id, no, number, index, note, notes, remarks, comment, comments, difficulty, level, hint, language, author",
    ),
  },
  titleWords: list("words, pairs, word list, wordlist, word pack"),
};
