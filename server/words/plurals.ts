import type { LanguageRules } from "./languages/language.ts";

/** How many letters a singular can have beyond its plural: from "Haus" and "Haeusern" to "cactus" and "cacti". */
const SINGULAR_LENGTHS = [-5, -4, -3, -2, -1, 0, 1];

export function pluralsOf(singular: string, rules: LanguageRules): string[] {
  return singular.length < 2 ? [] : rules.plurals(singular).filter((form) => !rules.notPlurals.includes(form));
}

/** Where the part ends, in either number, if it begins at one of the starts. */
export function endsOf(part: string, letters: string, starts: number[], rules: LanguageRules): number[] {
  if (!starts.some((start) => mayBeginAlike(letters.charAt(start), part.charAt(0)))) return [];
  const lengths = rules.withoutSingular.includes(part) ? [] : SINGULAR_LENGTHS;
  const forms = [part, ...pluralsOf(part, rules)];
  const ends = starts.flatMap((start) => {
    const guesses = lengths.map((extra) => letters.slice(start, start + Math.max(0, part.length + extra)));
    const singulars = guesses.filter(
      (text) => mayBeginAlike(text.charAt(0), part.charAt(0)) && pluralsOf(text, rules).includes(part),
    );
    return [...forms.filter((form) => letters.startsWith(form, start)), ...singulars].map(
      (form) => start + form.length,
    );
  });
  return [...new Set(ends)];
}

/** A quick way past most text. Only "œil" and "yeux" change their first letter. */
function mayBeginAlike(one: string, other: string): boolean {
  return one === other || ["oy", "yo"].includes(one + other);
}
