import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { pick } from "../rules/chance.ts";
import { findWord, type Mind, type Outlook } from "./mind.ts";
import { doodle, tracing } from "./pencil.ts";

/** The present turn has its line. */
export function hasDrawn({ phase, strokes }: PartyView): boolean {
  return phase === "clues" && (strokes.at(-1)?.points.length ?? 0) > 0;
}

function lineFor({ view, secret, packs, chance }: Outlook): number[] {
  const drawn = view.strokes.map(({ points }) => points).filter(({ length }) => length > 0);
  const outline = findWord(packs, (word) => word.picture === secret.picture && Boolean(word.outline))?.outline;
  return outline && secret.power !== "jester" ? tracing(outline, drawn, chance) : doodle(drawn, chance);
}

/** It cannot read the drawing, so all that it has is the category. */
function guessFor({ view, packs, chance }: Outlook): string {
  const words = packs
    .flatMap(({ entries }) => entries.filter(({ drawable, category }) => drawable && category === view.category))
    .flatMap(({ word, twin }) => (twin ? [word.text, twin.text] : [word.text]));
  return words.length > 0 ? pick(words, chance) : "…";
}

/** The fingers that it follows: the people's, or with none at the table, the other computer players'. */
function fingersIn(view: PartyView): string[] {
  const players = seatsOf(view, view.order);
  const [people, all] = [players.filter(({ bot }) => !bot), players].map((seats) =>
    seats.map(({ pointsAt, pointed }) => (view.phase === "talk" ? pointsAt : pointed)).filter(Boolean),
  );
  return people?.length ? people : (all ?? []);
}

export const sketching: Mind = {
  play(outlook) {
    if (outlook.secret.may.includes("guess")) return { name: "guess", fields: { text: guessFor(outlook) } };
    return hasDrawn(outlook.view)
      ? { name: "clue", fields: {} }
      : { name: "draw", fields: { points: lineFor(outlook) } };
  },
  suspect({ view, secret: { targets }, chance }) {
    const fingers = fingersIn(view);
    const countOf = (id: string): number => fingers.filter((finger) => finger === id).length;
    const most = Math.max(...targets.map(countOf));
    return pick(
      targets.filter((id) => countOf(id) === most),
      chance,
    );
  },
  waitsToPoint: (view) => fingersIn(view).length === 0 && seatsOf(view, view.order).some(({ bot }) => !bot),
};
