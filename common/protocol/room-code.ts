/** No vowels, so no words; and one of each pair that is confused across a room (B/P, C/G, D/O/Q, M/N, V/W/Y, L/I). */
export const CODE_LETTERS = "BCDFHJKMRSTVXZ";
export const CODE_LENGTH = 4;
/** A large host can make longer codes, which are harder to guess. Every server and page reads all lengths. */
export const LONGEST_CODE = 8;

const CODE_SHAPE = new RegExp(`^[A-Z]{${CODE_LENGTH},${LONGEST_CODE}}$`);

/** The code as the server knows it, whatever its case and spacing, or null if this cannot be one. */
export function normalCode(typed: string): string | null {
  const code = typed.replace(/[\s-]/g, "").toUpperCase();
  return CODE_SHAPE.test(code) ? code : null;
}

/** What can be read of a code in a link or a field, without the punctuation that a message puts around it. */
export function readCode(text: string): string {
  const spaced = text.replace(/%[\da-f]{2}/gi, " ").toUpperCase();
  return (/[A-Z\d][A-Z\d\s-]*/.exec(spaced)?.[0] ?? "").replace(/[\s-]/g, "");
}
