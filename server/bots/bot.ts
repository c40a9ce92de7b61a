import type { Action } from "../../common/protocol/actions.ts";
import type { PartyView, Phase } from "../../common/protocol/view.ts";
import type { Chance } from "../rules/chance.ts";
import { isRude } from "../words/filter.ts";
import { chooseSuspect } from "./ballot.ts";
import { chooseClue } from "./clue.ts";
import { hunch } from "./hunch.ts";
import type { Knowledge } from "../packs/knowledge.ts";
import { situationOf, type Situation } from "./situation.ts";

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
  if (!seat?.awaited || !seat.secret) return null;
  const { may, targets } = seat.secret;
  const situation = (): Situation => situationOf(view, seatId, knowledge);
  const saying = (text = SHRUG): { text: string } => ({
    text: view.guards.familyFilter && isRude(text, view.settings.language) ? SHRUG : text,
  });

  if (may.includes("ready")) return { name: "ready", fields: {} };
  if (may.includes("clue")) return { name: "clue", fields: saying(chooseClue(situation(), knowledge, chance)) };
  if (may.includes("vote"))
    return { name: "vote", fields: { seatId: chooseSuspect(situation(), targets, knowledge, chance) } };
  if (may.includes("guess")) return { name: "guess", fields: saying(hunch(situation(), knowledge, chance)?.word.text) };
  return null;
}

/** Depends on the phase alone, so that a pause never gives a role away. */
export function thinkingMs({ phase }: PartyView, chance: Chance): number {
  const [least, most] = THINKING_MS[phase] ?? GLANCE_MS;
  return least + chance(most - least + 1);
}
