import { lit } from "../emphasis.ts";
import type { twistShow as english } from "../en/twist-show.ts";

export const twistShow: typeof english = {
  stillVotes: "Aún vota",
  noWords: "¡Sin palabras!",
  actItOut: (name) => `¡${lit(name)}, con gestos!`,
};
