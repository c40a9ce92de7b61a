import { nextMove } from "../bots/bot.ts";
import { act } from "./actions.ts";
import type { Party } from "./party.ts";
import { viewFor } from "./view/party-view.ts";
import type { World } from "./world.ts";

/** One move by a computer player, from the view that a phone in its seat would get. */
export function botStep(party: Party, seatId: string, world: World, decide = nextMove): Party {
  const view = viewFor(party, [seatId], world);
  const move = decide(view, seatId, world.deck.knowledge(party.ownPacks, view.settings.language), world.chance);
  const next = move && act(party, { seatIds: [seatId], hostTv: false }, { ...move, step: party.step }, world);
  return next === null || typeof next === "string" ? party : next;
}
