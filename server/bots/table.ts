import type { PartyView } from "../../common/protocol/view.ts";
import type { GameId, Role } from "../../common/protocol/vocabulary.ts";
import { keyOf, type Knowledge } from "./knowledge.ts";

/** What a seat's card shows: the table's word, its twin, or no word. */
export type Card = "word" | "twin" | "blank";

export interface Remark {
  seatId: string;
  /** The known clues in it that nobody had said before. None, if it is in no pack or only an echo. */
  signs: string[];
  round: number;
  /** The first clue of the match, given with nothing to go on. */
  isOpening: boolean;
}

/** The match as one seat sees it, in the terms that a bot thinks in. */
export interface Table {
  /** "" on a blank card. */
  ownWord: string;
  category: string;
  round: number;
  /** The other seats' clues. */
  remarks: Remark[];
  /** The keys of all that anyone has said, whole and word by word. */
  said: Set<string>;
  /** The cards of the seats whose role has been shown. */
  shown: Map<string, Card>;
  /** How many cards of each kind are still face down, this seat's among them. */
  hidden: Record<Card, number>;
}

const IMPOSTOR_CARD: Record<GameId, Card> = { impostor: "blank", "one-word-unites": "twin", infiltrators: "blank" };

function cardOf(role: Role, game: GameId): Card {
  const cards = { civilian: "word", impostor: IMPOSTOR_CARD[game], infiltrator: "twin", amnesiac: "blank" } as const;
  return cards[role];
}

function cardsOf(view: PartyView): Pick<Table, "shown" | "hidden"> {
  const hidden = { word: view.split.civilian, twin: view.split.infiltrator, blank: view.split.amnesiac };
  hidden[IMPOSTOR_CARD[view.game]] += view.split.impostor;
  const shown = new Map<string, Card>();
  for (const id of view.lineup) {
    const role = view.seats[id]?.role;
    if (role) shown.set(id, cardOf(role, view.game));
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

export function tableOf(view: PartyView, seatId: string, knowledge: Knowledge): Table {
  const said = new Set<string>();
  const remarks: Remark[] = [];
  for (const clue of view.clues.filter(({ text }) => text !== "")) {
    const keys = keysIn(clue.text, knowledge);
    const signs = keys.filter((key) => knowledge.dealsBySign.has(key) && !said.has(key));
    if (clue.seatId !== seatId)
      remarks.push({ seatId: clue.seatId, signs, round: clue.round, isOpening: said.size === 0 });
    for (const key of keys) said.add(key);
  }
  const ownWord = view.seats[seatId]?.secret?.word ?? "";
  return { ownWord, category: view.category, round: view.round, remarks, said, ...cardsOf(view) };
}
