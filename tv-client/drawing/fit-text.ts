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
  /** A word had to be broken. */
  broken: boolean;
  /** False if it ends in an ellipsis. */
  whole: boolean;
}

export type Measure = (text: string, size: number) => number;

/** Marks, variation selectors, joiners, skin tones and tags, which belong to the character before them. */
const CLINGS = /^(?:\p{M}|\u200d|[\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}])$/u;
const TAKES_A_HYPHEN = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]$/u;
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

const SOFT_HYPHEN = "\u00ad";

/** A hyphen that a break put in shows only at the end of a line. */
function printed(line: string): string {
  return line
    .trim()
    .replace(/\u00ad$/, "-")
    .split(SOFT_HYPHEN)
    .join("");
}

/** Cuts a word that is too wide into even pieces that fit, so that no line is left with one letter. */
function breakWord(word: string, fits: (line: string) => boolean): string[] {
  const characters = charactersOf(word);
  for (let count = 1; ; count += 1) {
    const length = Math.ceil(characters.length / count);
    const pieces = Array.from({ length: Math.ceil(characters.length / length) }, (_, index) =>
      characters.slice(index * length, (index + 1) * length).join(""),
    );
    const marked = pieces.map((piece, index) =>
      TAKES_A_HYPHEN.test(piece) && pieces[index + 1]?.trim() ? piece + SOFT_HYPHEN : piece,
    );
    if (length === 1 || marked.every((piece) => fits(piece.trim()))) return marked;
  }
}

/** Shrinks the text, wraps it between words, then inside them, and only then cuts it short. */
export function fitText(text: string, room: Room, measure: Measure): Fit {
  const words = text.match(/[^ -]*[ -]+|[^ -]+/g) ?? [];
  const linesAt = (size: number): number => Math.max(1, Math.min(room.lines, Math.floor(room.height / size)));
  const fitsAt = (size: number) => (line: string) => measure(printed(line), size) <= room.width;
  const wrapAt = (size: number, broken: boolean): string[] =>
    wrap(broken ? words.flatMap((word) => breakWord(word, fitsAt(size))) : words, fitsAt(size));

  for (const broken of [false, true]) {
    for (let size = room.largest; ; size = Math.max(room.smallest, size - 2)) {
      const lines = wrapAt(size, broken).map(printed);
      if (lines.length <= linesAt(size) && lines.every(fitsAt(size))) return { size, lines, broken, whole: true };
      if (size <= room.smallest) break;
    }
  }

  const size = room.smallest;
  const all = wrapAt(size, true);
  const kept = all.slice(0, linesAt(size) - 1);
  const rest = kept.length === 0 ? text : all.slice(kept.length).join("");
  const [cut = ""] = wrap(charactersOf(rest), (line) => fitsAt(size)(`${line}…`));
  return {
    size,
    lines: [...kept, `${cut.replace(/[ \u00ad-]+$/, "")}…`].map(printed),
    broken: true,
    whole: false,
  };
}
