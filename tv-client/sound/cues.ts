import { SCORES, type Score } from "./score.ts";
import { speaker } from "./speaker.ts";

export type Cue = keyof typeof SCORES;

export function play(cue: Cue, rise = 0): void {
  const { out } = speaker;
  const score: Score = SCORES[cue];
  if (out) score({ out, at: out.context.currentTime }, rise);
}
