import { awaited } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { thinkingMs } from "../bots/bot.ts";
import type { Chance } from "../rules/chance.ts";

function awaitedBots(view: PartyView): string[] {
  return view.paused ? [] : awaited(view).flatMap(({ id, bot }) => (bot ? [id] : []));
}

/** Gives each computer player that the table is waiting for a human moment, and then its move. */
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
    const wanted = new Map(view ? awaitedBots(view).map((id) => [`${view.step}/${id}`, id]) : []);
    for (const [key, timer] of this.timers) {
      if (wanted.has(key)) continue;
      clearTimeout(timer);
      this.timers.delete(key);
    }
    for (const [key, id] of wanted) {
      if (view && !this.timers.has(key))
        this.timers.set(
          key,
          setTimeout(() => this.move(id), thinkingMs(view, this.chance)),
        );
    }
  }
}
