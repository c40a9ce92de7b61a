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
import { lastTipOf, type Match } from "../../server/rules/match.ts";
import type { Entry } from "../../server/words/word.ts";

type Move = Omit<Action, "step">;
/** `truth` is for a stand-in of a fixed skill. A bot never reads it. */
export type Player = (view: PartyView, seatId: string, truth: Match) => Move | null;

export interface Table {
  lobby: Party;
  world: World;
  bot: Player;
}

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

export function worldOf(entries: Entry[], chance: Chance): World {
  const packs = [{ id: "simulated", name: "Simulated", language: null, entries }];
  return { now: 1, chance, deck: new Deck(new Catalogue(packs)), online: new Set<string>() };
}

export function configured(lobby: Party, settings: Partial<Settings>, world: World): Party {
  return after(lobby, "", { name: "configure", fields: { ...settings, clues: "typed" } }, world);
}

/** Those who are awaited, after anyone in the cells who has yet to give a tip that a night would pay for. */
function moversIn({ night }: Party, match: Match): string[] {
  const awaited = awaitedIn(match);
  if (!night || match.stage.phase !== "vote") return awaited;
  const tipsters = match.players.filter(
    ({ id, inPlay }) => !inPlay && !awaited.includes(id) && lastTipOf(match, id)?.round !== match.round,
  );
  return [...tipsters.map(({ id }) => id), ...awaited];
}

/** Plays the next match through the real rules, showing each seat only its own view. */
export function playNext(before: Party, player: Player, world: World): Party & { match: Match } {
  let party = after(before, "", { name: "start", fields: {} }, world);
  while (party.match) {
    const { match } = party;
    if (isOver(match)) return { ...party, match };
    const movers = moversIn(party, match);
    if (movers.length === 0) party = tick(party, party.clock.deadline);
    for (const seatId of movers) {
      // Views are the costliest part of a run, and being ready takes no thought.
      const move = match.stage.phase === "deal" ? READY : player(viewFor(party, [seatId], world), seatId, match);
      if (!move) throw new Error(`${seatId} did not move.`);
      party = after(party, seatId, move, world);
    }
  }
  throw new Error("No match was dealt.");
}

export function playMatch(
  lobby: Party,
  settings: Partial<Settings>,
  entry: Entry,
  player: Player,
  chance: Chance,
): Match {
  const world = worldOf([entry], chance);
  return playNext(configured(lobby, settings, world), player, world).match;
}
