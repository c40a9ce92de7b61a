import type { Settings } from "./settings.ts";
import { WORD_GAMES } from "./vocabulary.ts";

/** What a party starts with when our pages make it. One that a program makes has neither. */
export const PAGE_SETTINGS: Partial<Settings> = { talkSeconds: 45, mix: [...WORD_GAMES] };
