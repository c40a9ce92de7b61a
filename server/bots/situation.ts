import type { PartyView } from "../../common/protocol/view.ts";
import { PICTURES_PACK, type CardKind } from "../../common/protocol/vocabulary.ts";
import type { Knowledge } from "../packs/knowledge.ts";
import type { Topic } from "../packs/topics.ts";
import { readingOf, type Reading } from "./fit.ts";
import { temperamentOf, type Temperament } from "./temperament.ts";
import { SKILLS, type Skill } from "./tuning.ts";

/** Older clues than these have faded, and weighing them all would make a long match's moves slow. */
const MOST_REMARKS = 40;

export interface Remark extends Reading {
  seatId: string;
  round: number;
  /** How many clues its speaker had to go on. */
  heard: number;
  isEcho: boolean;
  /** The most of those clues that any one word lists along with this one. */
  follows: number;
}

/** The match as one seat sees it, in the terms that a bot thinks in. */
export interface Situation {
  /** "" on a blank card. */
  ownWord: string;
  /** It is the Jester, and nobody has gone out yet. */
  playsTheFool: boolean;
  skill: Skill;
  temperament: Temperament;
  category: string;
  isInUse(packId: string): boolean;
  round: number;
  /** The other seats' clues, and its own. */
  remarks: Remark[];
  ownRemarks: Remark[];
  /** The keys of all that anyone has said, whole and word by word. */
  said: Set<string>;
  /** The cards of the seats whose role has been shown. */
  shown: Map<string, CardKind>;
  /** How many cards of each kind are still face down, this seat's among them. */
  hidden: Record<CardKind, number>;
}

function cardsOf(view: PartyView): Pick<Situation, "shown" | "hidden"> {
  const hidden = { ...view.rules.cards };
  const shown = new Map<string, CardKind>();
  for (const id of view.lineup) {
    const card = view.seats[id]?.card;
    if (card) shown.set(id, card);
  }
  for (const card of shown.values()) hidden[card] -= 1;
  return { shown, hidden };
}

/** How many of the clues the giver of this one had to go on. Those that are written at once cannot follow each other. */
export function heardBefore(place: number, clues: PartyView["clues"], isAtOnce: boolean): number {
  const { round, lap } = clues[place] ?? {};
  return isAtOnce ? clues.findIndex((some) => some.round === round && some.lap === lap) : place;
}

/** With a blank card at the table, the rules take turns whatever the setting. */
export function writesAtOnce({ settings, rules }: Pick<PartyView, "settings" | "rules">): boolean {
  return settings.cluesAtOnce && rules.cards.blank === 0;
}

export function situationOf(view: PartyView, seatId: string, knowledge: Knowledge): Situation {
  const { clues, settings, round, category } = view;
  const firstSaid = new Map<string, number>();
  const all: Remark[] = [];
  const listed = new Map<Topic, number>();
  const typed = clues.filter(({ text }) => text !== "");
  for (const [place, clue] of typed.entries()) {
    // Spreading a reading into a remark takes several times as long as naming its fields.
    const { key, roots, listers, senses, kind, fits } = readingOf(clue.text, knowledge);
    const heard = heardBefore(place, typed, writesAtOnce(view));
    if (place >= typed.length - MOST_REMARKS) {
      let follows = 0;
      for (const topic of listers) {
        const count = listed.get(topic) ?? 0;
        follows = Math.max(follows, count);
        listed.set(topic, count + 1);
      }
      all.push({
        text: clue.text,
        key,
        roots,
        listers,
        senses,
        kind,
        fits,
        seatId: clue.seatId,
        round: clue.round,
        heard,
        isEcho: (firstSaid.get(key) ?? Infinity) < heard,
        follows,
      });
    }
    for (const part of [key, ...roots]) if (!firstSaid.has(part)) firstSaid.set(part, place);
  }
  const { character, secret } = view.seats[seatId] ?? {};
  return {
    ownWord: secret?.word ?? "",
    playsTheFool: secret?.power === "jester" && round === 1,
    skill: SKILLS[settings.botSkill],
    temperament: temperamentOf(character),
    category,
    isInUse: (packId) => (settings.packs.length > 0 ? settings.packs.includes(packId) : packId !== PICTURES_PACK),
    round,
    remarks: all.filter((remark) => remark.seatId !== seatId),
    ownRemarks: all.filter((remark) => remark.seatId === seatId),
    said: new Set(firstSaid.keys()),
    ...cardsOf(view),
  };
}
