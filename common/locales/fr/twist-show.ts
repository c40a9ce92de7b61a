import { lit } from "../emphasis.ts";
import type { twistShow as english } from "../en/twist-show.ts";

export const twistShow: typeof english = {
  stillVotes: "Vote encore",
  noWords: "Sans un mot !",
  actItOut: (name) => `${lit(name)}, à toi de mimer !`,
};
