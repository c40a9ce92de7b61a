import type { Action, Settings } from "../../common/protocol/actions.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { act } from "../../server/party/actions.ts";
import { tick } from "../../server/party/clock.ts";
import { newParty, type Party, type World } from "../../server/party/party.ts";
import { takeSeat } from "../../server/party/joining.ts";
import { viewFor } from "../../server/party/view.ts";
import type { Chance } from "../../server/rules/chance.ts";
import { idsInPlay, type Match } from "../../server/rules/match.ts";
import type { Entry } from "../../server/words/pack.ts";

type Move = Omit<Action, "step">;
export type Player = (view: PartyView, seatId: string) => Move | null;

const READY: Move = { name: "ready", fields: {} };

export function partyOf(seats: number): Party {
  let party = newParty("KRTZ", "tv");
  for (let number = 1; number <= seats; number += 1) {
    const joined = takeSeat(party, { tokenHash: `token ${number}`, name: `Player ${number}` });
    if (typeof joined === "string") throw new Error(`Seat ${number} was refused: ${joined}`);
    party = joined.party;
  }
  return party;
}

function awaitedSeats(match: Match): string[] {
  const { stage } = match;
  if (stage.phase === "clues") return [stage.speakerId];
  if (stage.phase === "guess") return [stage.guesserId];
  return stage.phase === "reveal" ? [] : idsInPlay(match);
}

function after(party: Party, seatId: string, move: Move, world: World): Party {
  const next = act(party, { seatId, hostTv: seatId === "" }, { ...move, step: party.step }, world);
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
  const world = { now: 1, chance, packs, online: new Set<string>(), unsaved: false, hasTv: true };
  let party = after(lobby, "", { name: "configure", fields: { ...settings, clues: "typed" } }, world);
  party = after(party, "", { name: "start", fields: {} }, world);

  while (party.match) {
    if (party.match.stage.phase === "result") return party.match;
    // Views are the costliest part of a run, and being ready takes no thought.
    const isDealing = party.match.stage.phase === "deal";
    if (party.match.stage.phase === "reveal") party = tick(party, party.clock.deadline);
    else
      for (const seatId of awaitedSeats(party.match)) {
        const move = isDealing ? READY : player(viewFor(party, [seatId], world), seatId);
        if (!move) throw new Error(`${seatId} did not move.`);
        party = after(party, seatId, move, world);
      }
  }
  throw new Error("No match was dealt.");
}
