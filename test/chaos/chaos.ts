import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { seededChance } from "../support/chance.ts";
import { markedPackFlags } from "../support/packs.ts";
import { ServerProcess } from "../support/process.ts";
import { PuppetTable } from "../support/puppet.ts";
import { UnluckyParty } from "./unlucky-party.ts";

/** Random play against a real server process, with drops, duplicates, reloads, removals and kills. Gives the counts. */
export async function chaos({ seed, matches, parties, stepsBetweenKills }) {
  const counts = {
    matches: 0,
    nights: 0,
    twists: 0,
    lines: 0,
    questions: 0,
    actions: 0,
    drops: 0,
    reloads: 0,
    duplicates: 0,
    removals: 0,
    kills: 0,
    checks: 0,
  };
  const run = {
    server: await new ServerProcess(markedPackFlags(2 * matches + 100)).start(),
    counts,
    count: (what) => (counts[what] += 1),
  };
  const chance = seededChance(seed);
  try {
    const all = [];
    for (let index = 0; index < parties; index += 1)
      all.push(new UnluckyParty(run, await PuppetTable.gather(run.server.url, 0), seed + index + 1));
    // Bounded, so that a party that is stuck fails the run instead of hanging it.
    for (let rounds = 0; counts.matches < matches; rounds += 1) {
      assert.ok(rounds * stepsBetweenKills < 1000 * matches, "the matches do not end");
      await Promise.all(
        all.map(async (party) => {
          for (let steps = 0; steps < stepsBetweenKills; steps += 1) await party.step();
          await party.check();
        }),
      );

      // The kill lands among actions that are on their way.
      const inFlight = all
        .filter(({ table }) => !["lobby", "result"].includes(table.tv.view.phase))
        .map((party) => party.play().catch((error) => assert.match(error.message, /connection/)));
      await sleep(chance(12));
      await run.server.stop("SIGKILL");
      await Promise.all(inFlight);
      assert.equal(run.server.run.output.split("Parties are saved.")[1].trim(), "", "the server logged a failure");
      await run.server.start();
      run.count("kills");
      await Promise.all(
        all.map(async (party) => {
          party.checkNothingLost();
          for (const screen of party.screens) await party.replace(screen, () => screen.rejoin());
          await party.checkAfterFault();
        }),
      );
    }
    return counts;
  } finally {
    await run.server.stop("SIGKILL");
  }
}
