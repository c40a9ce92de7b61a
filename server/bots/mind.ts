import type { Action } from "../../common/protocol/actions.ts";
import type { PartyView, Secret } from "../../common/protocol/view.ts";
import type { Pack } from "../packs/pack.ts";
import type { Chance } from "../rules/chance.ts";
import type { Word } from "../words/word.ts";

type Move = Omit<Action, "step">;

/** All that a computer player goes on: its phone's view, and the packs, which anyone may read. */
export interface Outlook {
  view: PartyView;
  seatId: string;
  secret: Secret;
  packs: Pack[];
  chance: Chance;
}

/** How a computer player takes part in a game whose clues are not words. */
export interface Mind {
  /** Its line, its answer or its guess. */
  play(outlook: Outlook): Move;
  /** One of the secret's `targets`. */
  suspect(outlook: Outlook): string;
  waitsToPoint?(view: PartyView): boolean;
}

export function moveOf(mind: Mind, outlook: Outlook): Move {
  const { may } = outlook.secret;
  const name = (["point", "vote", "choose"] as const).find((naming) => may.includes(naming));
  if (name) return { name, fields: { seatId: mind.suspect(outlook) } };
  return may.includes("ready") ? { name: "ready", fields: {} } : mind.play(outlook);
}

export function findWord(packs: Pack[], isIt: (word: Word) => boolean): Word | undefined {
  for (const { entries } of packs)
    for (const { word, twin } of entries) {
      if (isIt(word)) return word;
      if (twin && isIt(twin)) return twin;
    }
  return undefined;
}
