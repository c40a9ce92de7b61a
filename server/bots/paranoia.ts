import type { Knowledge } from "../packs/knowledge.ts";
import type { Situation } from "./situation.ts";
import { AGREEING } from "./tuning.ts";

/** For a bot with no word: too few of the clues suit any one word for the others to be sharing it. */
export function suspectsEveryone({ ownWord, remarks }: Situation, { dealsBySign }: Knowledge): boolean {
  const known = remarks.filter(({ signs }) => signs.length > 0);
  if (ownWord !== "" || known.length < 2) return false;
  const suited = known.map(({ signs }) => new Set(signs.flatMap((sign) => dealsBySign.get(sign) ?? [])));
  const agreeing = suited.flatMap((deals) =>
    [...deals].map((deal) => suited.filter((other) => other.has(deal)).length),
  );
  return Math.max(...agreeing) < AGREEING * known.length;
}
