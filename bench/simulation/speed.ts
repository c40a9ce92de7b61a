import type { Language } from "../../common/protocol/vocabulary.ts";
import { nextMove } from "../../server/bots/bot.ts";
import { listUnder } from "../../server/packs/list-under.ts";
import { hasClues, knowledgeOf } from "../../server/packs/knowledge.ts";
import { pick, type Chance } from "../../server/rules/chance.ts";
import type { Entry } from "../../server/words/word.ts";
import { partyOf, playMatch, type Player } from "./play.ts";
import { aligned } from "./report.ts";

const TABLES = [
  { seats: 6, matches: 60, settings: { game: "impostor" } },
  { seats: 6, matches: 60, settings: { game: "one-word-unites" } },
  { seats: 20, matches: 3, settings: { game: "infiltrators", amnesiac: true } },
] as const;

/** The process's time on the processor, so that a busy machine does not count. It includes collecting garbage. */
function timed<Result>(work: () => Result): [Result, number] {
  const [start, before] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, Math.min(performance.now() - start, (user + system) / 1000)];
}

/** How long a bot takes to choose each kind of move, in milliseconds. */
export function speedTable(entries: Entry[], language: Language, chance: Chance): string {
  const [knowledge, deck] = [knowledgeOf(entries, language), entries.filter(hasClues)];
  const rows = TABLES.flatMap(({ seats, matches, settings }) => {
    const times = new Map<string, number[]>();
    const bot: Player = (view, seatId) => {
      const [move, ms] = timed(() => nextMove(view, seatId, knowledge, chance));
      listUnder(times, move?.name ?? "", ms);
      return move;
    };
    for (let played = 0; played < matches; played += 1)
      playMatch(partyOf(seats), { ...settings, language }, pick(deck, chance), bot, chance);
    return Array.from(times, ([name, all]) => {
      const sorted = all.toSorted((a, b) => a - b);
      const marks = [0.5, 0.99, 1].map((share) => sorted[Math.ceil(share * all.length) - 1]?.toFixed(1) ?? "");
      return [`${settings.game}, ${seats} seats`, name, String(all.length), ...marks];
    });
  });
  return aligned(["Table", "Move", "Of", "Median ms", "99% ms", "Slowest ms"], rows);
}
