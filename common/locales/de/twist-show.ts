import { lit } from "../emphasis.ts";
import type { twistShow as english } from "../en/twist-show.ts";

export const twistShow: typeof english = {
  stillVotes: "Stimmt mit",
  noWords: "Kein Wort!",
  actItOut: (name) => `${lit(name)}, spiel es vor!`,
};
