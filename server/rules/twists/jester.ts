import { isOdd, type Match, type Player } from "../match.ts";
import { givePower, type Twist } from "./twist.ts";

export function hasJested({ events }: Match, { id, power }: Player): boolean {
  return power === "jester" && events.find(({ kind }) => kind === "out")?.seatId === id;
}

/** A table player who wants to be the first voted out. The match goes on as for any innocent. */
export const jester: Twist = {
  minPlayers: 5,
  deal(match, chance) {
    const table = match.players.filter((player) => !isOdd(player));
    return givePower(match, "jester", table, chance);
  },
};
