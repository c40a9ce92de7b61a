import { LANGUAGES } from "../common/protocol/vocabulary.ts";
import { holdsWord, isRightGuess } from "../server/words/compare.ts";
import { unaccented } from "../server/words/text.ts";
import { builtInWords } from "./simulation/packs.ts";

// Tries every word and clue of the built-in packs as a clue for every word, alone and in short phrases. Prints each
// refusal of a text that does not plainly have the word in it, for a person to judge.

const PHRASES = {
  en: ["a _", "it's in the _", "not for _"],
  fr: ["un peu de _", "c'est à la _", "mais pas des _"],
  es: ["va a la _", "te da un _", "con el _"],
  de: ["ein _", "mit der _", "schon im _"],
};

const bare = (text: string): string => unaccented(text.toLowerCase()).replace(/\P{L}/gu, "");
const spaced = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\d]+/gu, " ")} `;

for (const language of LANGUAGES) {
  const words = await builtInWords(language);
  const texts = [...new Set(words.flatMap(({ text, clues = [] }) => [text, ...clues]))];
  const clues = texts
    .flatMap((text, at) => [text, PHRASES[language][at % 3]?.replace("_", text) ?? text])
    .map((text) => ({ text, letters: bare(text), words: spaced(text) }));
  const doubtful = new Set<string>();
  for (const word of words) {
    const spellings = [word.text, ...word.also];
    const [starts, plainly] = [spellings.map((text) => bare(text).slice(0, 3)), spellings.map(spaced)];
    const regular = plainly.flatMap((text) => [text, text.replace(/ $/, "s "), text.replace(/s $/, " ")]);
    // Only a clue with the word's first letters in it is tried, which leaves out a few irregular plurals.
    const near = clues.filter(({ letters }) => starts.some((start) => letters.includes(start)));
    for (const clue of near) {
      if (!regular.some((form) => clue.words.includes(form)) && holdsWord(clue.text, word, language))
        doubtful.add(`${word.text}: ${clue.text}`);
    }
  }
  const unfound = words.filter(
    (word) =>
      ![word.text, ...word.also].every(
        (text) => holdsWord(`x ${text} x`, word, language) && isRightGuess(text, word, language),
      ),
  );
  console.log(
    `${language}: ${words.length} words, ${clues.length} clues; ${unfound.length} words not found in their own spellings`,
  );
  console.log(`  ${[...doubtful].join(" · ")}`);
}
