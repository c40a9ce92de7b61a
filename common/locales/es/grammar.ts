import { grammarOf } from "../grammar.ts";

export const { plural, counted, listed } = grammarOf("es", (count) => `${count} más`);
