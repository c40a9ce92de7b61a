import type { ColumnUse, SeparatorName } from "../../protocol/pack-choices.ts";

/** What a column of a list can hold, and what can stand between columns. */
export const packNames: { columns: Record<ColumnUse, string>; separators: Record<SeparatorName, string> } = {
  columns: {
    word: "Word",
    twin: "Twin",
    category: "Category",
    word_also: "Spellings",
    twin_also: "Twin’s spellings",
    word_clues: "Clues",
    twin_clues: "Twin’s clues",
    word_meaning: "Meaning",
    twin_meaning: "Twin’s meaning",
    asks: "Answer",
    ignore: "Ignore",
  },
  separators: {
    comma: "Comma",
    semicolon: "Semicolon",
    tab: "Tab",
    bar: "Vertical bar",
    slash: "Slash",
    dash: "Dash",
    hyphen: "Hyphen",
    colon: "Colon",
    equals: "Equals sign",
    arrow: "Arrow",
    vs: "“vs”",
    symbol: "A symbol",
    "question-mark": "Question mark",
    spaces: "Several spaces",
    space: "Space",
    none: "None",
  },
};
