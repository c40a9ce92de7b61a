import { readPackFile } from "./pack-files.ts";

export function checkPack(file: string, { json }: { json?: boolean }): void {
  const { entries, warnings } = readPackFile(file);
  if (json) {
    const rows = entries.map(({ word, twin, category }) => ({
      word: word.text,
      twin: twin?.text ?? "",
      category,
      ...(word.also.length > 0 && { wordAlso: word.also }),
      ...(twin && twin.also.length > 0 && { twinAlso: twin.also }),
    }));
    console.log(JSON.stringify({ entries: rows, warnings }, null, 2));
    return;
  }
  const pairs = entries.filter((entry) => entry.twin).length;
  console.log([`${file}: pairs: ${pairs}, single words: ${entries.length - pairs}.`, ...warnings].join("\n"));
}
