import type { Settings } from "./settings.ts";
import { GAME_IDS } from "./vocabulary.ts";

/** What a party starts with when our pages make it. One that a program makes has neither. */
export const PAGE_SETTINGS: Partial<Settings> = { talkSeconds: 45, mix: [...GAME_IDS] };
