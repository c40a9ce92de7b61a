const wordOf = (text) => (text ? { text, also: [] } : null);

export function packOf(id, rows) {
  const entries = rows.map(([word, twin, category = "Places"]) => ({
    word: wordOf(word),
    twin: wordOf(twin),
    category,
  }));
  return { id, name: id, language: null, entries };
}

/** Words that cannot turn up in a frame, a page or a log by accident. */
export const MARKED_PACK = packOf(
  "marked",
  Array.from({ length: 300 }, (_, index) => [`zqleft${index}w`, `zqright${index}w`]),
);

export const MARKED_WORDS = /zq(?:left|right)\d+w/g;
