import { cpus, totalmem, type } from "node:os";

const format = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function quantile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)];
}

/** The median of each figure. */
export function medianOf(runs) {
  const median = (field) =>
    quantile(
      runs.map((run) => run[field]),
      0.5,
    );
  return Object.fromEntries(Object.keys(runs[0]).map((field) => [field, median(field)]));
}

export const figure = (value, unit = "") => `${format.format(value)} ${unit}`.trim();

export const atMost = (limit, value, unit = "×") =>
  `${figure(limit, unit)} or less: ${value <= limit ? "met" : "**missed**"}`;

/** Our figure beside another. `limit` is the most that their ratio should be. */
export function compared(label, ours, other, unit, limit?) {
  const ratio = ours / other;
  return [label, figure(ours, unit), figure(other, unit), ratio.toFixed(2), limit ? atMost(limit, ratio) : ""];
}

export function printTable(heads, rows) {
  const lines = [heads, heads.map(() => "---"), ...rows].map((cells) => heads.map((_, column) => cells[column] ?? ""));
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

export function hardware() {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus().length} cores of ${cpus()[0]?.model}, ${memory} GB, ${type()}, Node ${process.versions.node}`;
}
