import { lit } from "../emphasis.ts";
import { counted } from "./grammar.ts";

/** The pad, and the drawing on a phone. */
export const sketch = {
  yourPen: `Your ${lit("pen")}`,
  oneLine: "One line. Everyone is watching.",
  advice: {
    empty: "Show that you know it. Don’t give it away.",
    drawing: "Keep your finger down. It’s one line.",
    lifted: "Carry on from the ring, or tap Done.",
    missed: "One unbroken line! Carry on from the ring, or start again.",
    lowInk: "Your ink is running low.",
    noInk: "Out of ink! Tap Done, or start again.",
  },
  startAgain: "Start again",
  done: "Done",
  passWarning: "You have drawn nothing, so this passes your turn.",
  lapOf: (lap: number, laps: number) => `Lap ${lap} of ${laps}`,
  youAreNext: "You’re next.",
  tapAName: "Tap a name to see their lines.",
  pickOut: "Pick out a player’s lines",
  linesOf: (name: string) => `${name}’s lines`,
  described: (lines: number) => (lines === 0 ? "A blank sheet" : `A drawing of ${counted(lines, "line")}`),
  replay: "Watch it again",
  strikeALine: "Strike a line",
  strike: (name: string, lap: number) => `Strike ${name}’s ${lap === 1 ? "first" : "second"} line`,
  exhibit: "Exhibit A",
};
