import { Command, Option } from "commander";
import { crowd, oldParty, startUp } from "./extremes.ts";
import { OurScreen } from "./our-screen.ts";
import { profile } from "./profile.ts";
import { onRedis } from "./redis.ts";
import { hardware } from "./report.ts";
import { installPeer } from "./servers.ts";
import { sideBySide } from "./side-by-side.ts";

const flags = new Command("npm run bench --")
  .description("Measures the built server beside boardgame.io, and prints Markdown tables.")
  .addOption(new Option("--only <part>", "run one part").choices(["peer", "crowd", "redis", "old-party", "start"]))
  .addOption(new Option("--runs <count>", "runs of each server in turn").choices(["1", "3", "5"]).default("3"))
  .option("--profile <file>", "instead, save a CPU profile of our server, and print its shares")
  .parse()
  .opts<{ only?: string; runs: string; profile?: string }>();
const wants = (part: string): boolean => (flags.only ?? part) === part;

if (flags.profile) await profile(flags.profile);
else {
  if (wants("peer") || wants("start")) installPeer();
  const few = wants("peer") ? await sideBySide(Number(flags.runs)) : undefined;
  if (wants("crowd")) await crowd(few);
  if (wants("redis")) await onRedis(Number(flags.runs));
  if (wants("old-party")) await oldParty();
  if (wants("start")) await startUp();
}
if (OurScreen.rejoins > 0)
  console.log(
    `${OurScreen.rejoins} screens missed their pings and joined again: this machine was too busy for good figures.`,
  );
console.log(`${hardware()}. The run took ${Math.round(process.uptime())} s.`);
process.exit(0);
