import { toCardinal, toOrdinal } from "n2words/en-GB";
import pluralize from "pluralize";
import { inflected, list, type LanguageRules } from "./language.ts";

export const en: LanguageRules = {
  commonWords: "@zxcvbn-ts/language-en/src/commonWords.json",
  dictionary: "dictionary-en",
  stems: (word) =>
    inflected(word, [
      [/(?:s|ed|ing|er|ers)$/, ""],
      [/(?:es|ed|ing)$/, "e"],
      [/es$/, ""],
    ]),
  lookalikes: list("expose, lame, mate, rose"),
  accentsAreOptional: true,
  cardinals(number) {
    const words = toCardinal(number);
    const ways = [words, words.replaceAll(" and ", " "), words.replace(/^one /, "")];
    if (number <= 1000 || number >= 2100) return ways;
    // 2001 is not "twenty one".
    const year = number % 100;
    const end = year === 0 ? "hundred" : `${year < 10 ? "oh " : ""}${toCardinal(year)}`;
    return [...ways, `${toCardinal(Math.floor(number / 100))} ${end}`];
  },
  ordinals: (number) => [toOrdinal(number)],
  shortForms: { mt: "mount", st: "saint", dr: "doctor", mr: "mister", vs: "versus" },
  lastShortForms: { st: "street", rd: "road", ave: "avenue", jr: "junior" },
  smallWords:
    list(`a, an, the, and, or, but, of, to, in, on, at, by, for, as, is, was, are, be, am, it, he, she, we, i, me,
    us, my, his, her, its, our, you, not, no, so, do, s, t`),
  letters: {},
  and: "and",
  articles: list("a, an, the"),
  // People also say "mangos", "cactuses", "fishes" and "octopi", which the library does not give.
  plurals: (word) => [
    // "Dwarfs" are "dwarves" too.
    pluralize.plural(word.replace(/(?<=f)s$|(?<=o)e?s$/, "")),
    ...inflected(word, [
      [/[^s]$/, "$&s"],
      [/(?:[osxz]|[cs]h)$/, "$&es"],
      [/(octop|hippopotam)us$/, "$1i"],
    ]),
  ],
  withoutSingular: list("glasses, blinds, arms, customs"),
  notPlurals: list(
    "news, mars, his, its, yes, has, was, lens, physics, gas, bus, shorts, tights, wales, goods, odds, blues, as, is, us, this",
  ),
  headers: {
    word: list("word, words, term, civilian, civilians, civilian word, secret word, main word, first word"),
    twin: list(`twin, twins, twin word, pair, decoy, near miss, similar word, odd word, second word, undercover,
      undercover word, impostor, imposter, impostor word, imposter word, infiltrator, infiltrator word,
      spy, spy word, similar, related, minority, fake, fake word, mole, traitor`),
    category: list("category, categories, theme, topic, group, unit, section, chapter, lesson, subject, genre"),
    also: list("also, alternatives, synonyms"),
    clues: list("clues, clue, roles, associations, taboo, forbidden"),
    meaning: list("meaning, meanings, definition, definitions, explanation, description, desc"),
    other: list(
      `id, no, number, index, note, notes, remarks, comment, comments, difficulty, level, hint, language, author,
      hints, part of speech, tag, tags, warnings, key, emoji, icon, image, example, lang, score, date, week`,
    ),
    likeWord: list(
      "item, location, question, crew, crewmate, majority, citizen, innocent, villager, normal, common, real",
    ),
    perhaps: list(`english, french, spanish, german, front, back, left, right,
      answer, name, first, second, translation, vocabulary, type, main, other, original, variant`),
    title: list("words, pairs, word list, wordlist, word pack"),
  },
  questionWords: {
    player: list(
      "who, whose, whom, which of, which one, which player, which person, which friend, name the, name a, pick the player, point at, point to, most likely to",
    ),
    number: list("how, what, when, pick a number, rate"),
  },
  questionSigns: {
    number:
      /\bhow (many|much|old|often|long|far|tall|high|big|small|heavy|fast|hot|cold|early|late|deep|wide|young|soon)\b|^rate\b|\b(on a scale|out of ten|to ten|a number|what time)\b|\b(what|which) (s )?(\w+ ){0,3}(number|age|year|hour|floor|size|height|weight|price|score|speed|temperature|percent|percentage|amount|distance)s?\b/,
    words:
      /^(where|why)\b|^(what|which) (colou?r|kind|sort|type|((is|s|was|are) )?your (favou?rite|name))\b|^whats your favou?rite\b/,
  },
  answerNames: { number: list("number, numeric"), player: list("player, person, who") },
};
