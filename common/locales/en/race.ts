import { lit } from "../emphasis.ts";
import { counted } from "./grammar.ts";

/** The standings of a night. */
export const race = {
  other: "Other",
  thisCase: "This case",
  total: "Total",
  afterLast: "After the last case",
  toGo: (count: number) => `${counted(count, "case")} to go`,
  nobodyScores: `${lit("Nobody")} scores`,
  allLevel: `Everyone is ${lit("level")}`,
  takesLead: (name: string) => `${lit(name)} takes the lead`,
  breaksAway: (name: string) => `${lit(name)} breaks away`,
  pullsAhead: (name: string) => `${lit(name)} pulls ahead`,
  holdsLead: (name: string) => `${lit(name)} holds the lead`,
  closesIn: (name: string) => `${lit(name)} closes in`,
  packClosesIn: (name: string) => `The pack gains on ${lit(name)}`,
  catches: (name: string, leader: string) => `${lit(name)} catches ${lit(leader)}`,
  twoLead: (one: string, other: string) => `${lit(one)} and ${lit(other)} lead`,
  manyLead: (count: number) => `${lit(String(count))} share the lead`,
  wins: (name: string) => `${lit(name)} wins the night`,
  steals: (name: string) => `${lit(name)} steals the night`,
  twoWin: (one: string, other: string) => `${lit(one)} and ${lit(other)} win`,
  manyWin: (count: number) => `${lit(String(count))} share the night`,
};
