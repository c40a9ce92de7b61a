import { LIMITS } from "../../common/protocol/limits.ts";
import type { ActionRefusal, Outcome } from "../../common/protocol/refusals.ts";
import { CHARACTERS, type BenchReason, type Character, type GameId } from "../../common/protocol/vocabulary.ts";
import { GAMES } from "../rules/games/index.ts";
import { playerIn } from "../rules/match.ts";
import { isBot, liveMatch, present, seated, seatIn, type Party, type Seat } from "./party.ts";
import type { Context } from "./world.ts";

// People who are in the party but not at its table, and how they change places with those who are.

export function isTableFull(party: Party): boolean {
  return seated(party).length >= LIMITS.seats;
}

/** One that nobody has, or else nobody at the table. Those on the bench may have to double up. */
export function freeCharacter(seats: Seat[], wanted?: Character): Character {
  const choices = wanted ? [wanted, ...CHARACTERS] : CHARACTERS;
  const unusedBy = (some: Seat[]): Character | undefined =>
    choices.find((character) => !some.some((seat) => seat.character === character));
  const atTable = seats.filter((seat) => !seat.left && !seat.bench);
  return unusedBy(seats) ?? unusedBy(atTable) ?? wanted ?? CHARACTERS[seats.length % CHARACTERS.length] ?? "fox";
}

function moved(party: Party, seatId: string, bench?: BenchReason): Party {
  const seats = party.seats.map((seat): Seat => {
    if (seat.id !== seatId) return seat;
    const { bench: _was, ...rest } = seat;
    const place = bench ? { bench } : { character: freeCharacter(seated(party), seat.character) };
    return { ...rest, ...place };
  });
  return { ...party, seats };
}

function admitted(party: Party, seatId: string): Party {
  return moved(party, seatId, isTableFull(party) ? "waiting" : undefined);
}

export function letIn(party: Party, seatId: string): Outcome<Party> {
  const seat = seatIn(party, seatId);
  if (!seat) return "no-such-seat";
  return seat.bench === "shut" ? admitted(party, seatId) : party;
}

export function withSeatsOpened(party: Party): Party {
  return present(party).reduce((next, seat) => (seat.bench === "shut" ? admitted(next, seat.id) : next), party);
}

export function whyNoSitOut(party: Party, { seatId }: Context): ActionRefusal | null {
  const live = liveMatch(party);
  if (live && playerIn(live, seatId)) return "wrong-phase";
  return seatIn(party, seatId)?.bench === "shut" ? "seats-closed" : null;
}

export function sitOut(party: Party, seatId: string, out: boolean): Party {
  if (out === (seatIn(party, seatId)?.bench === "resting")) return party;
  return out ? moved(party, seatId, "resting") : admitted(party, seatId);
}

export function wantsToPlay({ left, bench }: Seat): boolean {
  return !left && (bench === undefined || bench === "waiting");
}

/** How many the next match of this game would be dealt to. Nobody loses their seat unless the party takes turns. */
export function tableSize(party: Party, game: GameId): number {
  const fitting = Math.min(GAMES[game].maxPlayers, party.seats.filter(wantsToPlay).length);
  return party.guards.takeTurns ? fitting : Math.max(fitting, seated(party).length);
}

/** Whoever has waited longest, and computer players only after everyone else. */
function inTurnOrder(party: Party): Seat[] {
  const hasJustPlayed = (seat: Seat): number => Number(Boolean(party.match && playerIn(party.match, seat.id)));
  return party.seats
    .filter(wantsToPlay)
    .toSorted(
      (a, b) =>
        Number(isBot(a)) - Number(isBot(b)) || (a.ticket ?? 0) - (b.ticket ?? 0) || hasJustPlayed(a) - hasJustPlayed(b),
    );
}

/** Those who wait on the bench, in the order that they will be seated. */
export function queueOf(party: Party): Seat[] {
  const waits = ({ bench }: Seat): boolean => bench === "waiting";
  return party.seats.some(waits) ? inTurnOrder(party).filter(waits) : [];
}

/** In the order that they came, so that nobody's turn comes round sooner than another's. */
function sentToBack(party: Party, players: Seat[]): Party {
  const last = Math.max(...party.seats.map(({ ticket = 0 }) => ticket));
  const tickets = new Map(players.map(({ id }, place) => [id, last + 1 + place]));
  return {
    ...party,
    seats: party.seats.map((seat) => (tickets.has(seat.id) ? { ...seat, ticket: tickets.get(seat.id) } : seat)),
  };
}

/** Before a deal: seats those who are waiting, as far as there is room or the party takes turns. */
export function withTable(party: Party, game: GameId): Party {
  const queue = inTurnOrder(party);
  const keepers = party.guards.takeTurns ? [] : seated(party);
  const players = [...new Set([...keepers, ...queue])].slice(0, tableSize(party, game));
  const [going, coming] = [
    seated(party).filter((seat) => !players.includes(seat)),
    players.filter(({ bench }) => bench),
  ];
  const cleared = going.reduce((next, { id }) => moved(next, id, "waiting"), party);
  const swapped = coming.reduce((next, { id }) => moved(next, id), cleared);
  return party.guards.takeTurns ? sentToBack(swapped, players) : swapped;
}
