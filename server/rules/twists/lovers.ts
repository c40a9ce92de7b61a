import { drawSome } from "../chance.ts";
import type { Match, Player } from "../match.ts";
import type { Twist } from "./twist.ts";

function partnerOf({ players }: Match, { id, power }: Player): Player | undefined {
  return power === "lover" ? players.find((other) => other.power === "lover" && other.id !== id) : undefined;
}

/** Two players are told each other's name, not their side. When one is put out, so is the other. */
export const lovers: Twist = {
  minPlayers: 6,
  deal(match, chance) {
    const pair = drawSome(match.players, 2, chance);
    return { ...match, players: match.players.map((p) => (pair.includes(p) ? { ...p, power: "lover" } : p)) };
  },
  onOut(match, player) {
    const partner = partnerOf(match, player);
    return partner?.inPlay ? [{ phase: "unmask", seatId: partner.id, by: "lover" }] : [];
  },
  secret: (match, player) => ({ partnerId: partnerOf(match, player)?.id ?? "" }),
};
