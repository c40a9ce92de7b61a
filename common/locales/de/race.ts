import { lit } from "../emphasis.ts";
import type { race as english } from "../en/race.ts";
import { counted } from "./grammar.ts";

export const race: typeof english = {
  other: "Rest",
  thisCase: "Dieser Fall",
  total: "Summe",
  afterLast: "Nach dem letzten Fall",
  toGo: (count) => `Noch ${counted(count, "Fall", "Fälle")}`,
  nobodyScores: `${lit("Niemand")} punktet`,
  allLevel: `Alle ${lit("gleichauf")}`,
  takesLead: (name) => `${lit(name)} geht in Führung`,
  breaksAway: (name) => `${lit(name)} setzt sich ab`,
  pullsAhead: (name) => `${lit(name)} zieht davon`,
  holdsLead: (name) => `${lit(name)} bleibt vorn`,
  closesIn: (name) => `${lit(name)} holt auf`,
  packClosesIn: (name) => `Es wird eng für ${lit(name)}`,
  catches: (name, leader) => `${lit(name)} holt ${lit(leader)} ein`,
  twoLead: (one, other) => `${lit(one)} und ${lit(other)} führen`,
  manyLead: (count) => `${lit(String(count))} teilen sich die Spitze`,
  wins: (name) => `${lit(name)} gewinnt den Abend`,
  steals: (name) => `${lit(name)} siegt im Endspurt`,
  twoWin: (one, other) => `${lit(one)} und ${lit(other)} gewinnen`,
  manyWin: (count) => `${lit(String(count))} teilen sich den Sieg`,
};
