import { existsSync, readFileSync } from "node:fs";
import type { Language } from "../../common/protocol/vocabulary.ts";
import { nextMove } from "../../server/bots/bot.ts";
import { rehearsal } from "../../server/bots/rehearsal.ts";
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

const SCHEDULE = "/proc/thread-self/schedstat";

/** How long this thread has waited for a free core, which only Linux tells. */
function queuedMs(): number {
  return existsSync(SCHEDULE) ? Number(readFileSync(SCHEDULE, "utf8").split(" ")[1]) / 1e6 : 0;
}

/** Time on the clock, less what a busy machine added. It includes collecting garbage. */
function timed<Result>(work: () => Result): [Result, number] {
  const [start, queued, before] = [performance.now(), queuedMs(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(before);
  const waited = queuedMs() - queued;
  return [result, Math.min(performance.now() - start - waited, (user + system) / 1000)];
}

/** How long a bot takes to choose each kind of move, in milliseconds, once it has rehearsed as it does on a server. */
export function speedTable(entries: Entry[], language: Language, chance: Chance): string {
  const [knowledge, deck] = [knowledgeOf(entries, language), entries.filter(hasClues)];
  rehearsal(knowledge).now();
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
