import type { ReasonCode } from "../../common/protocol/reasons.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";

/** A manner of playing. It goes with the character, which everyone can see, and so it says nothing about a card. */
export interface Temperament {
  /** How hard it tries to keep the word from an impostor, as a multiple of its skill's `secrecy`. */
  secrecy: number;
  /** Its place in the range of thinking times, from 0 for the quickest to 1. */
  pace: number;
  /** What its suspicion is multiplied by in the talk: for each finger at a seat, and for a finger at itself. */
  herding: number;
  grudge: number;
  /** The reasons that it likes to give, where they are true. */
  reasons: ReasonCode[];
}

export const TEMPERAMENTS = {
  bold: { secrecy: 0.6, pace: 0, herding: 1, grudge: 3, reasons: ["not-mine", "come-on", "back-at-you"] },
  careful: { secrecy: 1.4, pace: 0.7, herding: 1, grudge: 1, reasons: ["unsure", "stretch", "late", "first"] },
  follower: { secrecy: 1, pace: 1, herding: 2, grudge: 1, reasons: ["agree", "unsure", "vague", "hunch"] },
  contrary: { secrecy: 1, pace: 0.4, herding: 0.5, grudge: 1.5, reasons: ["overlooked", "too-safe", "stretch"] },
} satisfies Record<string, Temperament>;

const MOST_FINGERS = 2;
const IN_TURN: Temperament[] = Object.values(TEMPERAMENTS);

export function temperamentOf(character: Character | undefined): Temperament {
  return IN_TURN[CHARACTERS.findIndex((other) => other === character) % IN_TURN.length] ?? TEMPERAMENTS.bold;
}

/** What the fingers that are already up do to a bot's suspicion of each seat. Its ballot goes by the clues alone. */
export function leaningOf({ seats }: PartyView, seatId: string): (suspectId: string) => number {
  const { herding, grudge } = temperamentOf(seats[seatId]?.character);
  return (suspectId) => {
    const fingers = Object.values(seats).filter(({ pointsAt }) => pointsAt === suspectId).length;
    return herding ** Math.min(MOST_FINGERS, fingers) * (seats[suspectId]?.pointsAt === seatId ? grudge : 1);
  };
}
