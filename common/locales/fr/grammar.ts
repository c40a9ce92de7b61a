import { grammarOf } from "../grammar.ts";

export const { plural, counted, listed } = grammarOf("fr", (count) => `${count} autres`);

/** "de Bob", but "d’Ann". An H or a Y keeps "de", since spelling does not tell how it sounds. */
export function ofName(name: string): string {
  return /^[aeiouæœ]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`;
}
