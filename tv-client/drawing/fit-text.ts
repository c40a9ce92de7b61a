export interface Room {
  width: number;
  lines: number;
  largest: number;
  smallest: number;
  /** Several lines must fit in this, each as high as its size. */
  height: number;
}

export interface Fit {
  size: number;
  lines: string[];
  /** False if it ends in an ellipsis. */
  whole: boolean;
}

export type Measure = (text: string, size: number) => number;

/** Marks, variation selectors, joiners, skin tones and tags, which belong to the character before them. */
const CLINGS = /^(?:\p{M}|\u200d|[\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}])$/u;
const HALF_A_FLAG = /^[\u{1f1e6}-\u{1f1ff}]$/u;

/** By hand, because old TVs have no Intl.Segmenter. */
function charactersOf(text: string): string[] {
  const characters: string[] = [];
  for (const point of text) {
    const last = characters[characters.length - 1];
    const joins =
      last !== undefined &&
      (CLINGS.test(point) || last.endsWith("\u200d") || (HALF_A_FLAG.test(last) && HALF_A_FLAG.test(point)));
    if (joins) characters[characters.length - 1] = last + point;
    else characters.push(point);
  }
  return characters;
}

/** Fills each line with as many pieces as fit, and at least one. */
function wrap(pieces: string[], fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines[lines.length - 1];
    if (last !== undefined && fits((last + piece).trim())) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines;
}

/** Shrinks the text, wraps it between words, then inside them, and only then cuts it short. */
export function fitText(text: string, room: Room, measure: Measure): Fit {
  const words = text.match(/[^ -]*[ -]+|[^ -]+/g) ?? [];
  const linesAt = (size: number): number => Math.max(1, Math.min(room.lines, Math.floor(room.height / size)));
  const fitsAt = (size: number) => (line: string) => measure(line, size) <= room.width;

  const splitLongWords = (size: number): string[] =>
    words.flatMap((word) => (fitsAt(size)(word.trim()) ? word : charactersOf(word)));
  for (const piecesAt of [() => words, splitLongWords, () => charactersOf(text)]) {
    for (let size = room.largest; ; size = Math.max(room.smallest, size - 2)) {
      const lines = wrap(piecesAt(size), fitsAt(size)).map((line) => line.trim());
      if (lines.length <= linesAt(size) && lines.every(fitsAt(size))) return { size, lines, whole: true };
      if (size <= room.smallest) break;
    }
  }

  const size = room.smallest;
  const lines = wrap(charactersOf(text), fitsAt(size)).slice(0, linesAt(size));
  const [cut = ""] = wrap(charactersOf(lines.pop() ?? ""), (line) => fitsAt(size)(`${line}…`));
  return { size, lines: [...lines, `${cut.trim()}…`].map((line) => line.trim()), whole: false };
}
