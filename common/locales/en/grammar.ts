import { grammarOf } from "../grammar.ts";

// British, for lists with no comma before the "and".
export const { plural, counted, listed } = grammarOf("en-GB", (count) => `${count} more`);
