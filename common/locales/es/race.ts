import { lit } from "../emphasis.ts";
import type { race as english } from "../en/race.ts";
import { counted, listed, plural } from "./grammar.ts";

export const race: typeof english = {
  other: "Otros",
  thisCase: "Este caso",
  total: "Total",
  afterLast: "Tras el último caso",
  toGo: (count) => `${plural(count, "Queda", "Quedan")} ${counted(count, "caso")}`,
  nobodyScores: `${lit("Nadie")} suma`,
  allLevel: `Empate ${lit("total")}`,
  takesLead: (name) => `${lit(name)} toma la delantera`,
  breaksAway: (name) => `${lit(name)} se escapa`,
  pullsAhead: (name) => `${lit(name)} amplía su ventaja`,
  holdsLead: (name) => `${lit(name)} sigue en cabeza`,
  closesIn: (name) => `${lit(name)} se acerca`,
  packClosesIn: (name) => `El pelotón se acerca a ${lit(name)}`,
  catches: (name, leader) => `${lit(name)} alcanza a ${lit(leader)}`,
  twoLead: (one, other) => `${listed([lit(one), lit(other)])} van en cabeza`,
  manyLead: (count) => `${lit(String(count))} van en cabeza`,
  wins: (name) => `${lit(name)} gana la noche`,
  steals: (name) => `${lit(name)} gana en la recta final`,
  twoWin: (one, other) => `Ganan ${listed([lit(one), lit(other)])}`,
  manyWin: (count) => `${lit(String(count))} comparten la victoria`,
};
