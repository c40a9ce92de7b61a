import { grammarOf } from "../grammar.ts";

export const { plural, counted, listed } = grammarOf("de", (count) => `${count} weitere`);
