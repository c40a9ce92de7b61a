const CYRILLIC_AND_GREEK = "АВЕКМНОРСТХУІЈЅаеорсхуіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧοα";
const THEIR_LATIN_DOUBLES = "ABEKMHOPCTXYIJSaeopcxyijsABEZHIKMNOPTYXoa";

/** Blanks, marks that no alphabet spells with, a dot on a letter that has one, and a mark laid on itself. */
const UNSEEN =
  /[\s\p{Default_Ignorable_Code_Point}]|(?![\u0300-\u0304\u0306-\u030c\u031b\u0323\u0326-\u0328])[\u0300-\u036f]|(?<=[ijI])\u0307|([\u0300-\u036f])(?=\1)/gu;
/** Accents that people leave out of their own names. The others make new letters, such as ñ, ö and ư. */
const OFTEN_LEFT_OUT = /[\u0300-\u0302]|(?<=[ei])\u0308/gi;

export function withLatinDoubles(text: string): string {
  return text.replace(
    /[\u0370-\u04ff]/g,
    (letter) => THEIR_LATIN_DOUBLES[CYRILLIC_AND_GREEK.indexOf(letter)] ?? letter,
  );
}

/** Two names look alike if they agree in any one of these. */
function looksOf(name: string): string[] {
  const seen = name.normalize("NFKD").replace(UNSEEN, "");
  const latin = withLatinDoubles(seen);
  return [withLatinDoubles(seen.toLowerCase()), latin.toLowerCase(), latin.replace(/[I1|]/g, "l").replace(/0/g, "O")];
}

/** True if the two could be taken for each other on the TV. "Jose" could be José, but Thúy is not Thủy or Thùy. */
export function namesClash(a: string, b: string): boolean {
  const theirs = looksOf(b);
  return looksOf(a).some((ours, way) => {
    const other = theirs[way] ?? "";
    return ours === other || ours.replace(OFTEN_LEFT_OUT, "") === other || other.replace(OFTEN_LEFT_OUT, "") === ours;
  });
}
