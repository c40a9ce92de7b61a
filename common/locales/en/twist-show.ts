import { lit } from "../emphasis.ts";

/** What the TV adds to a twist during a match. */
export const twistShow = {
  stillVotes: "Still votes",
  noWords: "No words!",
  actItOut: (name: string) => `${lit(name)}, act it out!`,
};
