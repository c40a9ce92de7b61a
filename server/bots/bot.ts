import type { Action, ActionFields } from "../../common/protocol/actions.ts";
import { mediumOf, TITLE_MS, TRACE_MS } from "../../common/protocol/read-view.ts";
import type { PartyView, Phase } from "../../common/protocol/view.ts";
import { ALL_OF_US, type Medium } from "../../common/protocol/vocabulary.ts";
import type { Chance } from "../rules/chance.ts";
import { isRude } from "../words/filter.ts";
import { answering } from "./answering.ts";
import { chooseSuspect } from "./ballot.ts";
import { chooseClue } from "./clue.ts";
import { hunch, leadsOf } from "./hunch.ts";
import { moveOf, type Mind } from "./mind.ts";
import { suspectsEveryone } from "./paranoia.ts";
import type { Knowledge } from "../packs/knowledge.ts";
import { chooseReason } from "./reason.ts";
import { situationOf, type Situation } from "./situation.ts";
import { hasDrawn, sketching } from "./sketching.ts";
import { leaningOf, temperamentOf } from "./temperament.ts";

/** Holds no word, so the rules accept it from anyone. */
const SHRUG = "…";

const THINKING_MS: Partial<Record<Phase, [least: number, most: number]>> = {
  clues: [2000, 4500],
  writing: [3000, 8000],
  answers: [3000, 8000],
  talk: [2000, 7000],
  vote: [2000, 5000],
  choice: [3000, 5000],
  guess: [3000, 5000],
};
const ADMIRING_MS = 600;
const GLANCE_MS = [1500, 3000] as const;

const WORDLESS_MINDS: Partial<Record<Medium, Mind>> = { lines: sketching, answers: answering };

/** Nobody waits for a bot to point or to give its tip, but it does each once a round, having heard every clue. */
export function wantsToMove(view: PartyView, seatId: string): boolean {
  const { seats, phase } = view;
  const { awaited, pointsAt, secret } = seats[seatId] ?? {};
  if (awaited) return true;
  if (secret?.may.includes("point")) return pointsAt === "" && !WORDLESS_MINDS[mediumOf(view)]?.waitsToPoint?.(view);
  return (phase === "talk" || phase === "vote") && secret?.tip === "" && secret.may.includes("tip");
}

/** The move that this seat wants to make, or null. `view` is what a phone in the seat would get. */
export function nextMove(
  view: PartyView,
  seatId: string,
  knowledge: Knowledge,
  chance: Chance,
): Omit<Action, "step"> | null {
  const { awaited, secret } = view.seats[seatId] ?? {};
  if (!secret || !wantsToMove(view, seatId)) return null;
  const mind = WORDLESS_MINDS[mediumOf(view)];
  if (mind) return moveOf(mind, { view, seatId, secret, packs: knowledge.packs, chance });
  const { may, targets, partnerId } = secret;
  const situation = (): Situation => situationOf(view, seatId, knowledge);
  const isFit = (text: string): boolean => !view.guards.familyFilter || !isRude(text, view.settings.language);
  const saying = (text = SHRUG): { text: string } => ({ text: isFit(text) ? text : SHRUG });
  function naming(options: string[], leaning?: (id: string) => number): { seatId: string } {
    if (options.includes(ALL_OF_US) && suspectsEveryone(situation(), knowledge)) return { seatId: ALL_OF_US };
    const suspects = options.filter((id) => id !== ALL_OF_US);
    const unloved = suspects.filter((id) => id !== partnerId);
    return { seatId: chooseSuspect(situation(), unloved.length > 0 ? unloved : suspects, knowledge, chance, leaning) };
  }
  function guess(known: Situation): string | undefined {
    const likely = hunch(known, knowledge, chance)?.word.text;
    if (likely === undefined || isFit(likely)) return likely;
    return leadsOf(known, knowledge)
      .map(({ deal }) => deal.word.text)
      .find(isFit);
  }
  function pointing(): ActionFields["point"] {
    const { seatId: suspectId } = naming(targets, leaningOf(view, seatId));
    return { seatId: suspectId, reason: chooseReason(view, seatId, suspectId, chance) };
  }

  if (!awaited)
    return may.includes("point") ? { name: "point", fields: pointing() } : { name: "tip", fields: naming(view.order) };
  if (may.includes("ready")) return { name: "ready", fields: {} };
  if (may.includes("clue")) return { name: "clue", fields: saying(chooseClue(situation(), knowledge, chance, isFit)) };
  if (may.includes("vote")) return { name: "vote", fields: naming(targets) };
  if (may.includes("choose")) return { name: "choose", fields: naming(targets) };
  if (may.includes("guess")) return { name: "guess", fields: saying(guess(situation())) };
  return null;
}

/** Depends only on what everyone sees, so that a pause never gives a role away. */
export function thinkingMs(view: PartyView, seatId: string, chance: Chance): number {
  const { phase, titleAt, seats } = view;
  if (hasDrawn(view)) return TRACE_MS + ADMIRING_MS;
  const [least, most] = THINKING_MS[phase] ?? GLANCE_MS;
  const half = (most - least) / 2;
  const { pace } = temperamentOf(seats[seatId]?.character);
  return (titleAt > 0 ? TITLE_MS : 0) + least + Math.round(pace * half) + chance(half + 1);
}
