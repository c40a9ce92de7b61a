// Measures the built pages in a real browser. Name the parts to run: weight, frames, memory, sketch. With none, all run.
import { launchBrowser, LivingRoom } from "../../test/support/browser.ts";
import { ServerProcess } from "../../test/support/process.ts";
import { boardFrameRates } from "./board.ts";
import { holdings, revealFrameRates } from "./show.ts";
import { SHEETS, sketchFigures } from "./sketch.ts";
import { phoneWeight } from "./weight.ts";

const LEAST_RATES = [
  { slowdown: 1, least: 50 },
  { slowdown: 4, least: 15 },
];

const wanted = (part: string): boolean => process.argv.length === 2 || process.argv.includes(part);
const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

const [server, browser] = await Promise.all([new ServerProcess().start(), launchBrowser()]);
const room = new LivingRoom(browser, server);
try {
  console.log(`Chromium ${browser.version()}`);
  for (const locale of wanted("weight") ? ["en", "de"] : []) {
    const { beforeTyping, wholeMatch } = await phoneWeight(room, server, locale);
    console.log(
      `Phone in ${locale}: ${kB(beforeTyping)} before it can type (at most 35), ${kB(wholeMatch)} for a match (at most 300)`,
    );
  }
  for (const { slowdown, least } of wanted("frames") ? LEAST_RATES : []) {
    const reveals = await revealFrameRates(room, server, slowdown);
    const [rates, cpu] = (["rate", "cpu"] as const).map((figure) =>
      reveals.map((reveal) => reveal[figure].toFixed(1)).join(", "),
    );
    console.log(`Reveal with the CPU slowed ${slowdown}×: ${rates} frames a second (at least ${least})`);
    if (slowdown === 1) console.log(`Reveal: ${cpu} ms of CPU for each frame`);
    for (const [screen, figures] of Object.entries(await boardFrameRates(room, server, slowdown)))
      console.log(
        `${screen} with the CPU slowed ${slowdown}×: ${figures.rate.toFixed(1)} frames a second (at least ${least}), ${figures.cpu.toFixed(1)} ms of CPU for each`,
      );
  }
  if (wanted("memory")) console.table((await holdings(room, server)).map((row) => ({ ...row, heap: kB(row.heap) })));
  for (const [name, sheet] of wanted("sketch") ? Object.entries(SHEETS) : []) {
    console.log(`With ${name}:`);
    const { delays, bytesPerSecond, frameRates } = await sketchFigures(room, server, sheet);
    const [median, p95] = [0.5, 0.95].map((share) => delays[Math.floor(share * delays.length)]?.toFixed(0));
    console.log(
      `Sketch, finger to TV: ${median} ms at the median (under 100), ${p95} at p95, of ${delays.length} moves`,
    );
    for (const [screen, bytes] of Object.entries(bytesPerSecond))
      console.log(`Sketch, ${screen}: ${bytes.toFixed(0)} bytes a second (under 2000)`);
    for (const [screen, { rate, longest, cpu }] of Object.entries(frameRates))
      console.log(
        `Sketch, ${screen}: ${rate.toFixed(1)} frames a second (at least 50), the longest ${longest.toFixed(0)} ms, ${cpu.toFixed(1)} ms of CPU for each`,
      );
  }
  if (room.faults.length > 0) throw new Error(room.faults.join("\n"));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
process.exit(0);
