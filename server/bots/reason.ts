import type { Reason } from "../../common/protocol/actions.ts";
import { quotes, type ReasonCode } from "../../common/protocol/reasons.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Chance } from "../rules/chance.ts";
import { spellingKey } from "../words/compare.ts";
import { draw } from "./draw.ts";
import { heardBefore, writesAtOnce } from "./situation.ts";
import { temperamentOf } from "./temperament.ts";

/** Any bot remarks on these. */
const GLARING: ReasonCode[] = ["echo", "silent"];
const ALWAYS: ReasonCode[] = ["not-mine", "come-on", "stretch", "unsure", "vague", "too-safe"];

/** The part of a view that the whole room has. A reason is chosen from this alone, so it cannot give a card away. */
type Public = Pick<PartyView, "clues" | "round" | "settings" | "rules"> & {
  seats: Record<string, Pick<PartyView["seats"][string], "character" | "pointsAt" | "reason">>;
};

export function chooseReason(view: Public, seatId: string, suspectId: string, chance: Chance): Reason {
  const { clues, round, seats } = view;
  const isAtOnce = writesAtOnce(view);
  const place = clues.findLastIndex((clue) => clue.seatId === suspectId);
  const { text = "", passed = false, struck = false } = clues[place] ?? {};
  const others = Object.values(seats);
  const fingers = others.filter(({ pointsAt }) => pointsAt === suspectId).length;
  const before = clues.slice(0, heardBefore(place, clues, isAtOnce));
  const facts: Partial<Record<ReasonCode, boolean>> = {
    ...Object.fromEntries(ALWAYS.map((code) => [code, true])),
    echo: before.some((clue) => spellingKey(clue.text) === spellingKey(text)),
    late: !isAtOnce && place === clues.length - 1 && before.some((clue) => clue.round === round),
    first: !isAtOnce && place === 0,
    silent: passed && !struck,
    hunch: true,
    agree: fingers > 0,
    overlooked: fingers === 0 && others.some(({ pointsAt }) => pointsAt !== ""),
    "back-at-you": seats[suspectId]?.pointsAt === seatId,
  };
  const { reasons } = temperamentOf(seats[seatId]?.character);
  const options = [...GLARING, ...reasons].filter((code) => facts[code] && (text !== "" || !quotes(code)));
  const isTaken = (code: ReasonCode): boolean => others.some(({ reason }) => reason.code === code);
  const weightOf = (code: ReasonCode): number =>
    (ALWAYS.includes(code) || code === "hunch" ? 1 : 2) * (isTaken(code) ? 0.1 : 1);
  const code = options.length > 0 ? draw(options, weightOf, chance) : "hunch";
  return quotes(code) ? { code, clue: place } : { code };
}
