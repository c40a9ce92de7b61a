import type { Twist } from "./twist.ts";

/** Players who are out still vote. */
export const ghosts: Twist = {
  minPlayers: 5,
  voters: ({ players }) => players.filter((player) => !player.left).map((player) => player.id),
};
