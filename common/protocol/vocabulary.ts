import { keysOf } from "./records.ts";

export const GAME_IDS = ["impostor", "one-word-unites", "infiltrators", "sketch", "odd-question"] as const;
export type GameId = (typeof GAME_IDS)[number];

/** What players give the table to go on. The pages and the computer players go by this, and never by the game. */
export type Medium = "words" | "lines" | "answers";

export const MEDIUMS: Record<GameId, Medium> = {
  impostor: "words",
  "one-word-unites": "words",
  infiltrators: "words",
  sketch: "lines",
  "odd-question": "answers",
};

export const WORD_GAMES = GAME_IDS.filter((game) => MEDIUMS[game] === "words");

export const LANGUAGES = ["en", "fr", "es", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The pack that is the same in every language. It is dealt from only when it is chosen. */
export const PICTURES_PACK = "pictures";
export const QUESTIONS_PACK = "questions";

/** What a question asks for. */
export const ANSWER_KINDS = ["number", "player"] as const;
export type AnswerKind = (typeof ANSWER_KINDS)[number];

export const CLUE_MODES = ["spoken", "typed"] as const;
export type ClueMode = (typeof CLUE_MODES)[number];

export const VOTINGS = ["secret", "open"] as const;
export type Voting = (typeof VOTINGS)[number];

/** Why someone is not at the table: there is no room, the seats are closed, or they chose to sit out. */
export const BENCH_REASONS = ["waiting", "shut", "resting"] as const;
export type BenchReason = (typeof BENCH_REASONS)[number];

export const BOT_SKILLS = ["sharp", "easy"] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** The steps by which the `mend` action gets a match to start. */
export type MendId =
  "add-bots" | "remove-bots" | "take-turns" | "add-infiltrator" | "all-packs" | "all-packs-if-needed";

export const ROLES = ["civilian", "impostor", "infiltrator", "amnesiac"] as const;
export type Role = (typeof ROLES)[number];

export const SIDES = ["table", "odd"] as const;
export type Side = (typeof SIDES)[number];

/** What a card holds: the table's word, its twin, or no word. */
export type CardKind = "word" | "twin" | "blank";

export const TWIST_IDS = ["lovers", "avenger", "ghosts", "judge", "jester", "mime", "paranoia"] as const;
export type TwistId = (typeof TWIST_IDS)[number];

export const TWIST_GAMES: Record<TwistId, readonly GameId[]> = {
  lovers: ["infiltrators"],
  avenger: ["infiltrators"],
  ghosts: ["infiltrators"],
  judge: GAME_IDS,
  jester: GAME_IDS,
  mime: WORD_GAMES,
  paranoia: ["impostor"],
};

export const POWER_IDS = ["lover", "avenger", "judge", "jester", "mime"] as const;
export type PowerId = (typeof POWER_IDS)[number];

/** In place of a seat's id, on a ballot that says "It's all of us". */
export const ALL_OF_US = "all";

/** What a case pays for, in the order that the standings list it. */
export const POINT_KINDS = ["win", "ballot", "survival", "clean", "guess", "tip", "jester"] as const;
export type PointKind = (typeof POINT_KINDS)[number];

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
  "nobody-accused",
  "paranoia",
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
  "nobody-accused": "impostors",
  paranoia: "impostors",
  abandoned: "void",
  "impostor-left": "void",
  "too-few-left": "void",
};

/** What the host did to a match. They play too, so each of these is also a notice. */
const HOST_EVENTS = [
  "skipped-deal",
  "ended-turn",
  "ended-writing",
  "ended-answers",
  "struck",
  "skipped-talk",
  "opened-vote",
  "closed-vote",
  "skipped-reveal",
  "skipped-choice",
  "skipped-guess",
  "accepted-guess",
  "abandoned",
] as const;

/** What happens in a match, told to everyone no sooner than the reveal tells it. */
export const EVENT_KINDS = [
  "round",
  "passed",
  "placards",
  "question",
  "talk",
  "vote",
  "revote",
  "tie",
  "choice",
  "chose",
  "accused",
  "out",
  "walked-out",
  "right-guess",
  "wrong-guess",
  "ended",
  ...HOST_EVENTS,
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const NOTICE_KINDS = [
  ...HOST_EVENTS,
  "set-laps",
  "dealt-again",
  "word-unknown",
  "renamed",
  "paused",
  "resumed",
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

/** Unlike the settings, these can change in the middle of a match. */
export const INITIAL_GUARDS = {
  locked: false,
  seatsClosed: false,
  takeTurns: false,
  codeHidden: false,
  familyFilter: false,
  approveClues: false,
  reactions: true,
  inspector: true,
};
export type Guards = typeof INITIAL_GUARDS;
export const GUARDS = keysOf(INITIAL_GUARDS);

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
