import { unaccented } from "./text.ts";

const CYRILLIC_AND_GREEK = "АВЕКМНОРСТХУІЈЅаеорсхуіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧοα";
const THEIR_LATIN_DOUBLES = "ABEKMHOPCTXYIJSaeopcxyijsABEZHIKMNOPTYXoa";

function skeleton(name: string): string {
  const letters = Array.from(unaccented(name).replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, ""));
  return letters.map((letter) => THEIR_LATIN_DOUBLES[CYRILLIC_AND_GREEK.indexOf(letter)] ?? letter).join("");
}

const caseless = (name: string): string => skeleton(name).toLowerCase();
const shape = (name: string): string => skeleton(name).replace(/[I1|]/g, "l").replace(/0/g, "O");

/** True if the two could be taken for each other on the TV. */
export function namesClash(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase() || caseless(a) === caseless(b) || shape(a) === shape(b);
}
