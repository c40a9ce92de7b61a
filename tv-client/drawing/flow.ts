import type { Frame } from "./picture.ts";

export interface Size {
  width: number;
  height: number;
}

/** Sets boxes side by side and then line under line, as words are set. Each is centred on the height of its line. */
export function flow(boxes: Size[], width: number, gap: number): { frames: Frame[]; height: number } {
  const lines: Frame[][] = [];
  for (const box of boxes) {
    const line = lines[lines.length - 1] ?? [];
    const last = line[line.length - 1];
    const left = last ? last.left + last.width + gap : Infinity;
    if (last && left + box.width <= width) line.push({ width: box.width, height: box.height, left, top: 0 });
    else lines.push([{ width: box.width, height: box.height, left: 0, top: 0 }]);
  }
  let height = 0;
  for (const line of lines) {
    const tallest = Math.max(...line.map((frame) => frame.height));
    for (const frame of line) frame.top = height + (tallest - frame.height) / 2;
    height += tallest;
  }
  return { frames: lines.flat(), height };
}
