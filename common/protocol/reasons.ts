// What a player may give as their reason for pointing. It is a code, so that each screen words it in its own language.

const QUOTING = ["not-mine", "come-on", "stretch", "unsure", "vague", "too-safe", "echo", "late", "first"] as const;
const PLAIN = ["silent", "hunch", "agree", "back-at-you", "overlooked"] as const;

export const REASON_CODES = [...QUOTING, ...PLAIN] as const;
export type ReasonCode = (typeof REASON_CODES)[number];

/** Whether it is about one of the suspect's clues. */
export function quotes(code: ReasonCode): boolean {
  return QUOTING.some((quoting) => quoting === code);
}
