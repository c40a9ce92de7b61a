/** The columns of a pack, in the order that they have when there is no header. */
export const COLUMNS = ["word", "twin", "category", "word_also", "twin_also", "word_clues", "twin_clues"] as const;
export type Column = (typeof COLUMNS)[number];
