const RTL = "\\p{Script=Arabic}\\p{Script=Hebrew}\\p{Script=Syriac}\\p{Script=Thaana}\\p{Script=Nko}";
const RTL_LETTER = new RegExp(`[${RTL}]`, "u");
const RTL_RUN = new RegExp(`[${RTL}](?:[${RTL}\\p{M}\\d '’\\u200c\\u200d-]*[${RTL}\\p{M}\\d])?`, "gu");
// Marks, because old TVs have neither a canvas `direction` nor the isolates.
const [LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_EMBEDDING, END_OF_EMBEDDING] = ["\u200e", "\u202b", "\u202c"];

/** What a player typed goes the way of its first letter. A sentence of ours goes left to right, whoever it names. */
export function isRightToLeft(text: string, isTyped: boolean): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.length > 0 && (isTyped ? letters.slice(0, 1) : letters).every((letter) => RTL_LETTER.test(letter));
}

/** A line as a canvas must be given it, so that punctuation, numbers and the next name stay on the right side. */
export function directed(line: string, rightToLeft: boolean): string {
  return rightToLeft
    ? RIGHT_TO_LEFT_EMBEDDING + line + END_OF_EMBEDDING
    : line.replace(RTL_RUN, `$&${LEFT_TO_RIGHT_MARK}`);
}
