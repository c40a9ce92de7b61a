import type { PartyView } from "../../common/protocol/view.ts";
import type { CardKind } from "../../common/protocol/vocabulary.ts";
import { keyOf, type Knowledge } from "../packs/knowledge.ts";

export interface Remark {
  seatId: string;
  /** The known clues in it that nobody had said before. None, if it is in no pack or only an echo. */
  signs: string[];
  round: number;
  /** The first clue of the match, given with nothing to go on. */
  isOpening: boolean;
}

/** The match as one seat sees it, in the terms that a bot thinks in. */
export interface Situation {
  /** "" on a blank card. */
  ownWord: string;
  /** It is the Jester, and nobody has gone out yet. */
  playsTheFool: boolean;
  category: string;
  round: number;
  /** The other seats' clues. */
  remarks: Remark[];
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

/** "Hot sand" is in no pack, but its words are. */
function keysIn(text: string, { language, dealsBySign }: Knowledge): string[] {
  const whole = keyOf(text, language);
  const words = text.split(/[\s,'’]+/);
  return dealsBySign.has(whole) || words.length === 1
    ? [whole]
    : [whole, ...words.map((word) => keyOf(word, language))];
}

export function situationOf(view: PartyView, seatId: string, knowledge: Knowledge): Situation {
  const said = new Set<string>();
  const remarks: Remark[] = [];
  for (const clue of view.clues.filter(({ text }) => text !== "")) {
    const keys = keysIn(clue.text, knowledge);
    const signs = keys.filter((key) => knowledge.dealsBySign.has(key) && !said.has(key));
    if (clue.seatId !== seatId)
      remarks.push({ seatId: clue.seatId, signs, round: clue.round, isOpening: said.size === 0 });
    for (const key of keys) said.add(key);
  }
  const { word: ownWord = "", power } = view.seats[seatId]?.secret ?? {};
  const playsTheFool = power === "jester" && view.round === 1;
  return { ownWord, playsTheFool, category: view.category, round: view.round, remarks, said, ...cardsOf(view) };
}
