/** The columns that a pack can have with no header, in their order. */
export const UNNAMED_COLUMNS = [
  "word",
  "twin",
  "category",
  "word_also",
  "twin_also",
  "word_clues",
  "twin_clues",
] as const;

export const COLUMNS = [...UNNAMED_COLUMNS, "word_meaning", "twin_meaning"] as const;
export type Column = (typeof COLUMNS)[number];
