import { BLANK_VIEW } from "../../common/protocol/blank.ts";
import type { NightView } from "../../common/protocol/view.ts";
import { isOver } from "../rules/flow.ts";
import { strokesOf } from "../rules/lines.ts";
import { winnerOf } from "../rules/winners.ts";
import type { Party } from "./party.ts";

// A party keeps one drawing after its match, for the case file.

export function lastSketch({ match, sketch }: Party): Party["sketch"] {
  if (!match || !isOver(match) || winnerOf(match) === "void") return sketch;
  const clues = match.clues.filter(({ kind }) => kind === "stroke");
  return clues.length > 0 ? { word: match.entry.word.text, clues } : sketch;
}

export function withSketch({ sketch: _former, ...party }: Party, sketch: Party["sketch"]): Party {
  return sketch ? { ...party, sketch } : party;
}

export function sketchView(party: Party): NightView["sketch"] {
  const sketch = lastSketch(party);
  return sketch ? { word: sketch.word, strokes: strokesOf(sketch.clues) } : BLANK_VIEW.night.sketch;
}
