import { idsInPlay } from "../match.ts";
import { givePower, type Twist } from "./twist.ts";

/** If voted out, this player takes one other out with them. */
export const avenger: Twist = {
  minPlayers: 6,
  deal: (match, chance) => givePower(match, "avenger", match.players, chance),
  onOut: (match, { id, power }) =>
    power === "avenger" ? [{ phase: "choice", seatId: id, candidates: idsInPlay(match) }] : [],
  onChoice: (match, seatId) =>
    seatId ? { ...match, pending: [{ phase: "unmask", seatId, by: "avenger" }, ...match.pending] } : match,
};
