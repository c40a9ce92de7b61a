import { lit } from "../emphasis.ts";
import type { race as english } from "../en/race.ts";
import { counted } from "./grammar.ts";

export const race: typeof english = {
  other: "Autres",
  thisCase: "Cette affaire",
  total: "Total",
  afterLast: "Après la dernière affaire",
  toGo: (count) => `Encore ${counted(count, "affaire")}`,
  nobodyScores: `${lit("Personne")} ne marque`,
  allLevel: `Tous à ${lit("égalité")}`,
  takesLead: (name) => `${lit(name)} prend la tête`,
  breaksAway: (name) => `${lit(name)} se détache`,
  pullsAhead: (name) => `${lit(name)} creuse l’écart`,
  holdsLead: (name) => `${lit(name)} reste en tête`,
  closesIn: (name) => `${lit(name)} se rapproche`,
  packClosesIn: (name) => `Le peloton revient sur ${lit(name)}`,
  catches: (name, leader) => `${lit(name)} rattrape ${lit(leader)}`,
  twoLead: (one, other) => `${lit(one)} et ${lit(other)} mènent`,
  manyLead: (count) => `Ils sont ${lit(String(count))} en tête`,
  wins: (name) => `${lit(name)} remporte la soirée`,
  steals: (name) => `${lit(name)} gagne sur le fil`,
  twoWin: (one, other) => `${lit(one)} et ${lit(other)} gagnent`,
  manyWin: (count) => `${lit(String(count))} vainqueurs ex æquo`,
};
