export const GAME_IDS = ["impostor", "one-word-unites", "infiltrators"] as const;
export type GameId = (typeof GAME_IDS)[number];

export const LANGUAGES = ["en", "fr", "es", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

export const CLUE_MODES = ["spoken", "typed"] as const;
export type ClueMode = (typeof CLUE_MODES)[number];

export const ROLES = ["civilian", "impostor", "infiltrator", "amnesiac"] as const;
export type Role = (typeof ROLES)[number];

export type Phase = "lobby" | "deal" | "clues" | "vote" | "reveal" | "guess" | "result";

/** The staged moments of the `reveal` phase: six for a vote, then two for a guess. */
export const MOMENTS = ["count", "decider", "tie", "draw", "accused", "unmask", "guess", "verdict"] as const;
export type Moment = (typeof MOMENTS)[number];

export type Winner = "table" | "impostors" | "void";

export const ENDINGS = [
  "wrong-guess",
  "impostors-out",
  "right-guess",
  "innocent-out",
  "second-tie",
  "outnumbered",
  "abandoned",
  "impostor-left",
  "too-few-left",
] as const;
export type Ending = (typeof ENDINGS)[number];

export const WINNER_BY_ENDING: Record<Ending, Winner> = {
  "wrong-guess": "table",
  "impostors-out": "table",
  "right-guess": "impostors",
  "innocent-out": "impostors",
  "second-tie": "impostors",
  outnumbered: "impostors",
  abandoned: "void",
  "impostor-left": "void",
  "too-few-left": "void",
};

export const NOTICE_KINDS = [
  "dealt-again",
  "set-laps",
  "skipped-deal",
  "ended-turn",
  "opened-vote",
  "closed-vote",
  "skipped-reveal",
  "skipped-guess",
  "accepted-guess",
  "paused",
  "resumed",
  "abandoned",
  "removed",
  "left",
  "new-host",
  "took-host",
  "gave-seat-back",
  "freed-seats",
  "locked",
  "unlocked",
] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export const GUARDS = ["locked", "codeHidden", "familyFilter", "reactions"] as const;

export const REACTIONS = ["laugh", "gasp", "doubt", "applause"] as const;
export type Reaction = (typeof REACTIONS)[number];

export const AWARD_IDS = ["best-bluffer", "sharpest-eye", "wrongly-accused", "mind-reader"] as const;
export type AwardId = (typeof AWARD_IDS)[number];

/** One for each seat. The names are those of the icons that draw their heads. */
export const CHARACTERS = [
  "fox",
  "frog",
  "panda",
  "pig-face",
  "raccoon",
  "lion",
  "rabbit-face",
  "cat-face",
  "dog-face",
  "koala",
  "tiger-face",
  "monkey-face",
  "cow-face",
  "mouse-face",
  "bear",
  "wolf",
  "hamster",
  "polar-bear",
  "chicken",
  "unicorn",
] as const;
export type Character = (typeof CHARACTERS)[number];
