import type { PartyView } from "../../common/protocol/view.ts";
import { thinkingMs, wantsToMove } from "../bots/bot.ts";
import { hasDrawn } from "../bots/sketching.ts";
import type { Chance } from "../rules/chance.ts";

function botsToMove(view: PartyView): string[] {
  return view.paused ? [] : view.lineup.filter((id) => view.seats[id]?.bot && wantsToMove(view, id));
}

/** In one step a ghost has both a ballot and a tip to give, and an artist a line to draw and a turn to end. */
function turnOf(view: PartyView, seatId: string): string {
  return `${view.step}/${seatId}/${view.seats[seatId]?.awaited}/${hasDrawn(view)}`;
}

/** Gives each computer player that has something to do a human moment, and then its move. */
export class BotDriver {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly chance: Chance;
  private readonly move: (seatId: string) => void;

  constructor(chance: Chance, move: (seatId: string) => void) {
    this.chance = chance;
    this.move = move;
  }

  /** Null stops them all. */
  follow(view: PartyView | null): void {
    const wanted = new Map(view ? botsToMove(view).map((id) => [turnOf(view, id), id]) : []);
    for (const [key, timer] of this.timers) {
      if (wanted.has(key)) continue;
      clearTimeout(timer);
      this.timers.delete(key);
    }
    for (const [key, id] of wanted) {
      if (view && !this.timers.has(key))
        this.timers.set(
          key,
          setTimeout(() => this.move(id), thinkingMs(view, id, this.chance)),
        );
    }
  }
}
