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
  /** A word had to be broken. Chinese and Japanese only wrap. */
  broken: boolean;
  /** The share of its natural width that the widest line keeps. */
  squeeze: number;
}

export type Measure = (text: string, size: number) => number;

/** Marks, variation selectors, joiners, skin tones and tags, which belong to the character before them. */
const CLINGS = /^(?:\p{M}|\u200d|[\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}])$/u;
const HALF_A_FLAG = /^[\u{1f1e6}-\u{1f1ff}]$/u;

/** Written without spaces, so a line may end anywhere. */
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;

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

/** Cuts a word that is too wide into even pieces that fit, so that no line is left with one letter. */
function breakWord(word: string, fits: (line: string) => boolean): string[] {
  const characters = charactersOf(word);
  for (let count = 1; ; count += 1) {
    const length = Math.ceil(characters.length / count);
    const pieces = Array.from({ length: Math.ceil(characters.length / length) }, (_, index) =>
      characters.slice(index * length, (index + 1) * length).join(""),
    );
    if (length === 1 || pieces.every((piece) => fits(piece.trim()))) return pieces;
  }
}

/** A word that is squeezed this much still reads better than one that is broken. */
const GENTLE_SQUEEZES = [0.95, 0.9, 0.85, 0.8, 0.75];

/**
 * Shrinks the text and wraps it between words, then squeezes it a little, then breaks words, and at last squeezes it as much
 * as it takes. Nothing is left out, and nothing is added: we cannot know where a hyphen would be right.
 */
export function fitText(text: string, room: Room, measure: Measure): Fit {
  // A flag such as --share keeps its hyphens.
  const words = text.match(/(?:--)?[^ -]+(?:[ -]+?(?=--[^ -])|[ -]*)|[ -]+/g) ?? [];
  const { largest, smallest } = room;
  const sizes = Array.from({ length: Math.ceil((largest - smallest) / 2) }, (_, step) => largest - 2 * step);
  const mostLinesAt = (size: number): number => Math.max(1, Math.min(room.lines, Math.floor(room.height / size)));

  function attempt(size: number, squeeze: number, broken: boolean): Fit | null {
    const fits = (line: string): boolean => measure(line, size) * squeeze <= room.width;
    const pieces = broken ? words.flatMap((word) => breakWord(word, fits)) : words;
    const lines = wrap(pieces, fits).map((line) => line.trim());
    if (lines.length > mostLinesAt(size) || !lines.every(fits)) return null;
    const widest = Math.max(room.width, ...lines.map((line) => measure(line, size)));
    const isCut = broken && words.some((word) => !UNSPACED.test(word) && !fits(word.trim()));
    return { size, lines, broken: isCut, squeeze: room.width / widest };
  }

  let fit: Fit | null = null;
  for (const size of [...sizes, smallest]) fit ??= attempt(size, 1, false);
  for (const squeeze of UNSPACED.test(text) && mostLinesAt(smallest) > 1 ? [] : GENTLE_SQUEEZES)
    fit ??= attempt(smallest, squeeze, false);
  for (const size of sizes) fit ??= attempt(size, 1, true);
  for (let squeeze = 1; !fit; squeeze *= 0.95) fit = attempt(smallest, squeeze, true);
  return fit;
}
