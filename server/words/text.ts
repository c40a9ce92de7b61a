// Joiners (U+200C, U+200D) stay: emoji and several scripts are spelled with them.
const CONTROL_AND_DIRECTION = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0]+/g;
const TOWER_OF_MARKS = /(\p{M}{4})\p{M}+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** Typed text as one tidy line that cannot disturb what is drawn around it; "" if nothing in it shows. */
export function cleanText(typed: string): string {
  const text = typed
    .replace(/[\t-\r]/g, " ")
    .replace(CONTROL_AND_DIRECTION, "")
    .replace(BLANKS, " ")
    .normalize("NFC")
    .replace(TOWER_OF_MARKS, "$1")
    .trim();
  return VISIBLE.test(text) ? text : "";
}

export function lengthOf(text: string): number {
  return Array.from(text).length;
}

export function cutTo(text: string, length: number): string {
  return Array.from(text).slice(0, length).join("");
}

/** Without accents or width variants. The marks that other scripts need for spelling stay. */
export function unaccented(text: string): string {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
}
