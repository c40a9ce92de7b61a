import type { Action } from "../../common/protocol/actions.ts";
import type { Settings } from "../../common/protocol/settings.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Catalogue } from "../../server/packs/catalogue.ts";
import { Deck } from "../../server/packs/deck.ts";
import { act } from "../../server/party/actions.ts";
import { tick } from "../../server/party/clock.ts";
import { newParty, type Party } from "../../server/party/party.ts";
import type { World } from "../../server/party/world.ts";
import { takeSeat } from "../../server/party/joining.ts";
import { viewFor } from "../../server/party/view/party-view.ts";
import type { Chance } from "../../server/rules/chance.ts";
import { awaitedIn, isOver } from "../../server/rules/flow.ts";
import type { Match } from "../../server/rules/match.ts";
import type { Entry } from "../../server/words/word.ts";

type Move = Omit<Action, "step">;
export type Player = (view: PartyView, seatId: string) => Move | null;

const READY: Move = { name: "ready", fields: {} };

export function partyOf(seats: number): Party {
  let party = newParty("KRTZ", "tv");
  for (let number = 1; number <= seats; number += 1) {
    const joined = takeSeat(party, { deviceId: `token ${number}`, name: `Player ${number}` });
    if (typeof joined === "string") throw new Error(`Seat ${number} was refused: ${joined}`);
    party = joined;
  }
  return party;
}

function after(party: Party, seatId: string, move: Move, world: World): Party {
  const next = act(party, { seatIds: [seatId], hostTv: seatId === "" }, { ...move, step: party.step }, world);
  if (typeof next === "string") throw new Error(`${JSON.stringify(move)} was refused: ${next}`);
  return next;
}

/** Plays one match on this entry through the real rules, showing each seat only its own view. */
export function playMatch(
  lobby: Party,
  settings: Partial<Settings>,
  entry: Entry,
  player: Player,
  chance: Chance,
): Match {
  const packs = [{ id: "simulated", name: "Simulated", language: null, entries: [entry] }];
  const world = { now: 1, chance, deck: new Deck(new Catalogue(packs)), online: new Set<string>() };
  let party = after(lobby, "", { name: "configure", fields: { ...settings, clues: "typed" } }, world);
  party = after(party, "", { name: "start", fields: {} }, world);

  while (party.match) {
    if (isOver(party.match)) return party.match;
    // Views are the costliest part of a run, and being ready takes no thought.
    const isDealing = party.match.stage.phase === "deal";
    const awaited = awaitedIn(party.match);
    if (awaited.length === 0) party = tick(party, party.clock.deadline);
    else
      for (const seatId of awaited) {
        const move = isDealing ? READY : player(viewFor(party, [seatId], world), seatId);
        if (!move) throw new Error(`${seatId} did not move.`);
        party = after(party, seatId, move, world);
      }
  }
  throw new Error("No match was dealt.");
}
