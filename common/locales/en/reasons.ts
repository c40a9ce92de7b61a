import type { ReasonCode } from "../../protocol/reasons.ts";

/** Why a player points. `clue` is already in quotation marks. */
export const reasons: Record<ReasonCode, (clue: string) => string> = {
  "not-mine": (clue) => `${clue}? Not my word.`,
  "come-on": (clue) => `${clue}? Oh, come on.`,
  stretch: (clue) => `${clue} is a bit of a stretch.`,
  unsure: (clue) => `I’m not sure about ${clue}.`,
  vague: (clue) => `${clue} could be anything.`,
  "too-safe": (clue) => `${clue} is a little too convenient.`,
  echo: (clue) => `${clue}? We’d had that already.`,
  late: (clue) => `${clue} is easy when you go last.`,
  first: (clue) => `${clue} was an odd way to start.`,
  silent: () => "No clue at all? Suspicious.",
  hunch: () => "Call it a hunch.",
  agree: () => "I was about to say the same.",
  "back-at-you": () => "Me? Look who’s talking!",
  overlooked: () => "You’re all looking the wrong way.",
};
