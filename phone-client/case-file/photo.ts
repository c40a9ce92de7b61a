import type { Expression } from "../../common/art/expressions.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, line, tube, type Shape } from "../../common/art/shapes.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import { card, inset, outline, shapes, tilted, type Area, type Part, type Suspect } from "./parts.ts";

/** In a figure's own units: what it needs above and below its neck, and how far the next row stands above it. */
const [ABOVE, BELOW, ROW] = [215, 80, 165];
const CONFETTI = [PALETTE.red, PALETTE.cream, "#2EC4B6", "#8E78DB", "#F59AC0"];

/** How many figures wide a crowd is. Each row stands half a figure aside, to look between those in front. */
const spanOf = (count: number, rows: number): number => Math.ceil(count / rows) + (rows > 1 ? 0.5 : 0);

/** In as many rows as make them largest, from the back. Arms are raised only where there is room for them. */
function crowd(seats: NamedSeat[], at: Area, isWin: boolean): Suspect[][] {
  const count = seats.length;
  const scaleIn = (rows: number): number =>
    Math.min(
      at.width / (spanOf(count, rows) * (rows === 1 ? 215 : 185) + 70),
      at.height / (ABOVE + BELOW + ROW * (rows - 1)),
    );
  const choices = [2, 3, 4].filter((rows) => count >= 2 * rows);
  const rows = choices.reduce((best, other) => (scaleIn(other) > scaleIn(best) * 1.1 ? other : best), 1);
  const scale = scaleIn(rows);
  const spare = at.height / scale - ABOVE - BELOW - ROW * (rows - 1);
  // Any higher, and feet would show.
  const front = at.y + at.height - scale * (BELOW + Math.min(spare * 0.6, 140));
  const gap = Math.min(scale * 270, (at.width - 70 * scale) / spanOf(count, rows));
  const moods: [Expression, Expression] = isWin ? ["smug", "look"] : ["sad", "doze"];
  return Array.from({ length: rows }, (_, fromBack) => {
    const row = rows - 1 - fromBack;
    const standing = seats.filter((_seat, place) => place % rows === row);
    const shift = rows > 1 ? ((row + standing.length) % 2) / 2 - 0.25 : 0;
    return standing.map(({ character }, place) => ({
      kind: "suspect",
      character,
      x: at.x + at.width / 2 + gap * (place - (standing.length - 1) / 2 + shift),
      y: front - row * ROW * scale,
      scale,
      pose: isWin && rows === 1 ? "cheering" : "standing",
      expression: moods[(place + row) % 2 === 0 ? 0 : 1],
      crowned: isWin,
    }));
  });
}

/** A row behind another stands in a dock, which hides where its feet would be. */
function docked(row: Suspect[], { x, width, height }: Area): Part[] {
  const docks = row.slice(0, 1).map(({ y, scale }) => box(x - 9, y + 120 * scale, width + 18, height));
  return [...row, shapes(...docks.map((d) => inked(d, PALETTE.deskEdge, 4)))];
}

/** Scattered by the golden ratio, so that every phone draws the same picture. */
function confetti({ x, y, width, height }: Area): Shape[] {
  return Array.from({ length: Math.round((width * height) / 6000) }, (_, at) => {
    const [left, top] = [x + ((at * 0.618) % 1) * width, y + ((at * 0.7549) % 1) ** 1.4 * height];
    const d = `M${left} ${top}l${14 * Math.cos(at * 2)} ${14 * Math.sin(at * 2)}`;
    return line(d, 9, CONFETTI[at % CONFETTI.length]);
  });
}

export function wall({ x, y, width, height }: Area, every: number): Part {
  const lines = Array.from(
    { length: Math.floor(height / every) },
    (_, at) => `M${x} ${y + (at + 0.7) * every}h${width}`,
  );
  return shapes({ d: outline({ x, y, width, height }), fill: PALETTE.wall }, line(lines.join(""), 3, PALETTE.line));
}

/** The winners under the lamp, or with no winner, everyone in the dark. */
export function photo(at: Area, seats: NamedSeat[], isWin: boolean): Part {
  const inside = inset(at, 18);
  const { x, y, width, height } = inside;
  const spread = seats.length === 1 ? Math.min(width * 0.6, height * 0.7) : width * 0.62;
  const beam = `M${x + width / 2 - spread * 0.3} ${y}h${spread * 0.6}l${spread * 0.7} ${height}h${-2 * spread}Z`;
  const rows = crowd(seats, inside, isWin);
  const suspects = rows.flatMap((row, place) => (place < rows.length - 1 ? docked(row, inside) : row));
  const shadows = (shadow: string): Part[] =>
    rows.flat().map((each) => ({ ...each, shadow, x: each.x + 16 * each.scale, y: each.y - 4 * each.scale }));
  const light: Part = {
    kind: "clipped",
    to: beam,
    parts: [shapes({ d: beam, fill: PALETTE.amber }), ...shadows(PALETTE.amberShadow)],
  };
  const scene = [wall(inside, 50), ...shadows(PALETTE.floor), ...(isWin ? [light, shapes(...confetti(inside))] : [])];
  const paperClip = `M${at.x + at.width - 62} ${at.y + 54}v-56a18 18 0 0 0-36 0v72a12 12 0 0 0 24 0v-58`;
  return tilted(at, width > 600 ? -0.8 : -2.2, [
    card(at),
    { kind: "clipped", to: outline(inside), parts: [...scene, ...suspects] },
    shapes(line(outline(inside), 4), ...tube(paperClip, 4, PALETTE.steel)),
  ]);
}
