import type { Rate } from "./figures.ts";

export interface Target {
  text: string;
  isMet(rate: Rate): boolean;
}

export interface Row {
  game: string;
  figure: string;
  rate: Rate;
  /** What word vectors alone scored in the same matches. */
  baseline?: number;
  target?: Target;
}

export const TARGETS = {
  caught: { text: "≥ 2 × chance", isMet: ({ rate, chance }) => rate >= 2 * chance },
  wins: { text: "25% to 75%", isMet: ({ rate }) => rate >= 0.25 && rate <= 0.75 },
  belowChance: { text: "< chance", isMet: ({ rate, chance }) => rate < chance },
  aboveChance: { text: "> chance", isMet: ({ rate, chance }) => rate > chance },
  most: { text: "≥ 70%", isMet: ({ rate }) => rate >= 0.7 },
} satisfies Record<string, Target>;

const HEADER = ["Game", "Figure", "Of", "Measured", "Chance", "Target", "Met"];

export function percent(share: number): string {
  return Number.isNaN(share) ? "" : `${(share * 100).toFixed(1)}%`;
}

function cellsOf({ game, figure, rate, target }: Row): string[] {
  const verdict = target ? [target.text, target.isMet(rate) ? "yes" : "NO"] : ["", ""];
  return [game, figure, String(rate.trials), percent(rate.rate), percent(rate.chance), ...verdict];
}

export function markdownTable(rows: Row[]): string {
  if (rows.every(({ baseline }) => baseline === undefined)) return aligned(HEADER, rows.map(cellsOf));
  const at = HEADER.indexOf("Chance");
  return aligned(
    HEADER.toSpliced(at, 0, "Vectors alone"),
    rows.map((row) => cellsOf(row).toSpliced(at, 0, percent(row.baseline ?? NaN))),
  );
}

export function aligned(header: string[], body: string[][]): string {
  const widths = header.map((title, column) =>
    Math.max(title.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  return [header, widths.map((width) => "-".repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`)
    .join("\n");
}
