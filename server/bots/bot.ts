import type { Action } from "../../common/protocol/actions.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Phase } from "../../common/protocol/vocabulary.ts";
import type { Chance } from "../rules/chance.ts";
import { isRude } from "../words/filter.ts";
import { chooseSuspect } from "./ballot.ts";
import { chooseClue } from "./clue.ts";
import { hunch } from "./hunch.ts";
import type { Knowledge } from "./knowledge.ts";
import { tableOf, type Table } from "./table.ts";

/** Holds no word, so the rules accept it from anyone. */
const SHRUG = "…";

const THINKING_MS: Partial<Record<Phase, [least: number, most: number]>> = {
  clues: [2000, 4500],
  vote: [2000, 5000],
  guess: [3000, 5000],
};
const GLANCE_MS = [1500, 3000] as const;

/** The move that is awaited from this seat, or null. `view` is what a phone in the seat would get. */
export function nextMove(
  view: PartyView,
  seatId: string,
  knowledge: Knowledge,
  chance: Chance,
): Omit<Action, "step"> | null {
  const seat = view.seats[seatId];
  if (!seat || seat.left || view.paused) return null;
  const table = (): Table => tableOf(view, seatId, knowledge);
  const saying = (text = SHRUG): { text: string } => ({
    text: view.guards.familyFilter && isRude(text, view.settings.language) ? SHRUG : text,
  });

  if (view.phase === "deal" && seat.inPlay && !seat.ready) return { name: "ready", fields: {} };
  if (view.phase === "clues" && view.speakerId === seatId) {
    return { name: "clue", fields: saying(chooseClue(table(), knowledge, chance)) };
  }
  if (view.phase === "vote" && seat.inPlay && !seat.voted) {
    const others = view.candidates.filter((id) => id !== seatId);
    return { name: "vote", fields: { seatId: chooseSuspect(table(), others, knowledge, chance) } };
  }
  if (view.phase === "guess" && view.guesserId === seatId) {
    return { name: "guess", fields: saying(hunch(table(), knowledge, chance)?.word.text) };
  }
  return null;
}

/** Depends on the phase alone, so that a pause never gives a role away. */
export function thinkingMs({ phase }: PartyView, chance: Chance): number {
  const [least, most] = THINKING_MS[phase] ?? GLANCE_MS;
  return least + chance(most - least + 1);
}
