// How a line is spoken, near enough for a mumble and a beak.

export type Vowel = "a" | "e" | "i" | "o" | "u";

export interface Syllable {
  /** Seconds after the line begins. */
  start: number;
  length: number;
  vowel: Vowel;
  /** Semitones above his usual pitch, as it begins and as it ends. */
  from: number;
  to: number;
}

/** Eight a second. */
const SYLLABLE = 0.125;
const PAUSE = { comma: 0.12, stop: 0.26 };
/** Two long names must not outlast the subtitle. */
const LONGEST = 3.2;
/** Where the voice ends up, by the mark that ends a phrase. */
const CADENCES: Record<string, number> = { "?": 7, "!": 3, ",": 1, ":": 1, ";": 1 };
const VOWELS: Record<string, Vowel> = { a: "a", æ: "a", e: "e", œ: "e", i: "i", y: "i", o: "o", u: "u" };

/** A word with no Latin vowel, such as a number or a name in another script, gets one for every two characters. */
function vowelsOf(word: string, hasSilentE: boolean): Vowel[] {
  const bare = word.toLowerCase().normalize("NFD");
  const spoken = hasSilentE ? bare.replace(/([aeiouy][^aeiouy]+)es?$/, "$1") : bare;
  const runs = spoken.match(/[aæeœiyou]+/g) ?? Array<string>(Math.ceil(word.length / 2)).fill("o");
  return runs.map((run) => VOWELS[run.charAt(0)] ?? "o");
}

export function syllablesOf(line: string, language: string): Syllable[] {
  const syllables: Syllable[] = [];
  let start = 0;
  for (const phrase of line.match(/[^.,:;?!…]+[.,:;?!…]*/g) ?? []) {
    const words = phrase.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}’]*/gu) ?? [];
    const vowels = words.flatMap((word) => vowelsOf(word, language === "en" || language === "fr"));
    const cadence = CADENCES[phrase.slice(-1)] ?? -4;
    vowels.forEach((vowel, index) => {
      const isLast = index === vowels.length - 1;
      // A phrase starts high and sinks, with a lilt on every other syllable.
      const from = (cadence === 3 ? 4 : 2) - (3 * index) / vowels.length + (index % 2 === 0 ? 1 : -0.5);
      const length = isLast ? SYLLABLE * 1.6 : SYLLABLE;
      syllables.push({ start, length, vowel, from, to: isLast ? cadence : from - 0.5 });
      start += length;
    });
    if (vowels.length > 0) start += cadence === 1 ? PAUSE.comma : PAUSE.stop;
  }
  const haste = Math.min(1, LONGEST / lengthOf(syllables));
  return syllables.map((one) => ({ ...one, start: one.start * haste, length: one.length * haste }));
}

export function lengthOf(syllables: Syllable[]): number {
  const last = syllables[syllables.length - 1];
  return last ? last.start + last.length : 0;
}
