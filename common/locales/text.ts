import { en } from "./en/index.ts";

/** Every sentence that a player reads. */
export const text = en;
