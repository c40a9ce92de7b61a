import { cpus, totalmem, type } from "node:os";
import { mapFields } from "../../common/protocol/records.ts";

const format = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function quantile(numbers: number[], share: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)] ?? NaN;
}

/** The median of each figure. */
export function medianOf<Field extends string>(runs: Record<Field, number>[]): Record<Field, number> {
  const [first] = runs;
  if (!first) throw new RangeError("There are no runs.");
  return mapFields(first, (field) =>
    quantile(
      runs.map((run) => run[field]),
      0.5,
    ),
  );
}

export const figure = (value: number, unit = ""): string => `${format.format(value)} ${unit}`.trim();

const atMost = (limit: number, ratio: number): string => `${limit} or less: ${ratio <= limit ? "met" : "**missed**"}`;

/** Our figure beside another. `limit` is the most that their ratio should be. */
export function compared(label: string, ours: number, other: number, unit: string, limit?: number): string[] {
  const ratio = ours / other;
  return [label, figure(ours, unit), figure(other, unit), ratio.toFixed(2), limit ? atMost(limit, ratio) : ""];
}

export function printTable(heads: string[], rows: string[][]): void {
  const lines = [heads, heads.map(() => "---"), ...rows].map((cells) => heads.map((_, column) => cells[column] ?? ""));
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

export function hardware(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GB, ${type()}, Node ${process.versions.node}`;
}
