import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { LivingRoom } from "../../test/support/browser.ts";
import type { ServerProcess } from "../../test/support/process.ts";
import { PuppetTable, type Puppet } from "../../test/support/puppet.ts";
import { cpuMs } from "./show.ts";

interface SketchFigures {
  /** Milliseconds from each report of the finger until a frame of the TV has the line that far, in rising order. */
  delays: number[];
  bytesPerSecond: Record<string, number>;
  frameRates: Record<string, { rate: number; longest: number; cpu: number }>;
}

type Sample = [time: number, x: number];

const { width: WIDTH, height: HEIGHT } = LIMITS.sheet;
const [SWEEPS, SWEEP_MS, TOUCH_GAP_MS, WATCH_MS] = [5, 4000, 1000 / 60, 12_000];
/** The phone sends no step shorter than this, so the TV may never get the last of a sweep. */
const LAST_STEP = 30;

const WATCH_THE_FINGER = `window.moves = [], addEventListener("pointermove", ({ timeStamp, clientX }) => {
  const { left, width } = document.querySelector("main .drawing").getBoundingClientRect();
  moves.push([performance.timeOrigin + timeStamp, ((clientX - left) / width) * ${WIDTH}]);
}, true)`;

/** A frame is timed by a task that runs after it, once the browser has painted its canvas. */
const WATCH_THE_PEN = `{
  window.painted = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: x }) => painted.push([performance.timeOrigin + performance.now(), x]);
  game.events.on("postrender", () =>
    port2.postMessage(game.scene.getScene("sketch-turns").sheet?.front.lines[0]?.points.at(-2) ?? 0));
}`;

/** What is on the sheet before its last line: two lines for each player, of so many points. */
export const SHEETS = {
  "a usual sheet": { players: 6, pointCount: 60 },
  "the fullest sheet": { players: 12, pointCount: LIMITS.linePoints },
};
type Sheet = (typeof SHEETS)[keyof typeof SHEETS];

/** Loops across the sheet. */
async function scribble(artist: Puppet, turn: number, { pointCount }: Sheet): Promise<void> {
  const points = Array.from({ length: pointCount }, (_, at) => [
    Math.round(100 + at * 1.6 + 60 * Math.cos(at / 5 + turn)),
    Math.round(80 + turn * 23 + 60 * Math.sin(at / 5 + turn)),
  ]).flat();
  while (points.length > 0) await artist.act("draw", { points: points.splice(0, 2 * LIMITS.drawPoints) });
  await artist.act("clue", {});
}

/** One wavy line from left to right, so that how far it has come is its x. */
async function sweep(phone: Page): Promise<void> {
  const input = await phone.context().newCDPSession(phone);
  const box = await phone.locator("main .drawing").boundingBox();
  if (!box) throw new Error("The phone shows no sheet.");
  const touch = (type: "touchStart" | "touchMove", share: number): Promise<unknown> => {
    const [x, y] = [0.05 + 0.9 * share, 0.5 + (160 / HEIGHT) * Math.sin(share * 8 * Math.PI)];
    const touchPoints = [{ x: box.x + x * box.width, y: box.y + y * box.height }];
    return input.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  await touch("touchStart", 0);
  const [began, sent] = [performance.now(), new Array<Promise<unknown>>()];
  for (let due = TOUCH_GAP_MS; due <= SWEEP_MS; due += TOUCH_GAP_MS) {
    await sleep(began + due - performance.now());
    sent.push(touch("touchMove", due / SWEEP_MS));
  }
  await Promise.all(sent);
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

function delaysOf(moves: Sample[], painted: Sample[]): number[] {
  const end = Math.max(...moves.map(([, x]) => x)) - LAST_STEP;
  return moves
    .filter(([, x]) => x < end)
    .map(([time, x]) => (painted.find(([at, reached]) => at > time && reached >= x)?.[0] ?? Infinity) - time);
}

/** The page's CPU time for each frame depends far less than the others on how busy the machine is. */
function rateOf(frames: Sample[], cpu: number): SketchFigures["frameRates"][string] {
  const gaps = frames.slice(1).map(([time], index) => time - (frames[index]?.[0] ?? time));
  return {
    rate: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0),
    longest: Math.max(...gaps),
    cpu: cpu / frames.length,
  };
}

/** Bare connections fill the sheet, and a real phone page draws its last line for a real TV page. */
export async function sketchFigures(room: LivingRoom, server: ServerProcess, sheet: Sheet): Promise<SketchFigures> {
  const bytes = { "the TV": 0, "the artist’s phone": 0, "the artist’s phone, sending": 0, "another phone": 0 };
  // With each frame's WebSocket header, which is masked on the way up.
  const countOn = (screen: keyof typeof bytes) => (page: Page) =>
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => (bytes[screen] += payload.length + 2));
      socket.on("framesent", ({ payload }) => {
        if (screen !== "the TV") bytes["the artist’s phone, sending"] += payload.length + 6;
      });
    });
  const tv = await room.tv({ viewport: { width: 1920, height: 1080 }, prepare: countOn("the TV") });
  const devtools = await tv.page.context().newCDPSession(tv.page);
  await devtools.send("Performance.enable");
  const table = await PuppetTable.gather(server.url, sheet.players - 1, await tv.party());
  const phone = await room.phone(`/${table.code}`, { prepare: countOn("the artist’s phone") });
  await phone.join("Artist");
  const artist: Puppet = await phone.puppet(server.url, table.code);
  table.players.push(artist);
  await table.deal({ game: "sketch", turnSeconds: 120, talkSeconds: 180 });
  await table.everyoneReady();
  for (let view = await table.look(); view.lap < 2 || view.speakerId !== artist.id; view = await table.look())
    await scribble(table.byId(view.speakerId) ?? artist, view.clues.length, sheet);
  await Promise.all([phone.shows("Your pen"), tv.shows("Artist has the pen")]);
  await Promise.all([phone.page.evaluate(WATCH_THE_FINGER), tv.page.evaluate(WATCH_THE_PEN), sleep(2000)]);

  const [delays, rates] = [new Array<number>(), new Array<ReturnType<typeof rateOf>>()];
  const spent: Record<string, number> = {};
  const tally = (sign: number): void => {
    const frames: Buffer[] = table.players[0]?.frames ?? [];
    bytes["another phone"] = frames.reduce((sum, { length }) => sum + length + 2, 0);
    for (const [screen, total] of Object.entries(bytes)) spent[screen] = (spent[screen] ?? 0) + sign * total;
  };
  for (let count = 0; count < SWEEPS; count += 1) {
    if (count > 0) await phone.tap("Start again").then(() => sleep(1000));
    await Promise.all([phone.page.evaluate("moves.length = 0"), tv.page.evaluate("painted.length = 0")]);
    tally(-1);
    const cpuBefore = await cpuMs(devtools);
    await sweep(phone.page);
    await sleep(300);
    tally(1);
    const [moves, painted] = [await phone.page.evaluate("moves"), await tv.page.evaluate("painted")];
    delays.push(...delaysOf(moves, painted));
    rates.push(rateOf(painted, (await cpuMs(devtools)) - cpuBefore));
  }

  // It would share the cores with the TV, and has no more to do.
  await phone.page.close();
  async function watch(words: string): Promise<ReturnType<typeof rateOf>> {
    await tv.shows(words);
    await tv.page.evaluate("painted.length = 0");
    const cpuBefore = await cpuMs(devtools);
    await sleep(WATCH_MS);
    return rateOf(await tv.page.evaluate("painted"), (await cpuMs(devtools)) - cpuBefore);
  }
  await artist.act("clue", {});
  const talk = await watch("Talk it out");
  await table.tv.act("skip");
  await table.everyoneAccuses(table.players.find((player) => player !== table.odd()[0]));
  await table.skipReveal();
  const replay = await watch("Leaderboard");
  await table.disperse();
  await tv.page.close();
  const drawing = {
    rate: rates.reduce((sum, { rate }) => sum + rate, 0) / SWEEPS,
    cpu: rates.reduce((sum, { cpu }) => sum + cpu, 0) / SWEEPS,
    longest: Math.max(...rates.map(({ longest }) => longest)),
  };
  const seconds = (SWEEPS * SWEEP_MS) / 1000;
  return {
    delays: delays.toSorted((a, b) => a - b),
    bytesPerSecond: Object.fromEntries(Object.entries(spent).map(([screen, total]) => [screen, total / seconds])),
    frameRates: { drawing, talk, replay },
  };
}
