/** Why a join or a request was refused, with its HTTP status. */
export const JOIN_STATUS = {
  "bad-request": 400,
  "bad-code": 400,
  "bad-token": 400,
  "name-missing": 400,
  "name-too-long": 400,
  "not-for-family": 400,
  removed: 403,
  "party-locked": 403,
  "not-host": 403,
  "packs-shut": 403,
  "no-such-party": 404,
  "no-such-pack": 404,
  "no-such-offer": 404,
  "name-taken": 409,
  "seat-in-use": 409,
  "audience-full": 409,
  "too-many-packs": 409,
  "packs-too-large": 409,
  "wrong-phase": 409,
  "party-full": 409,
  "too-many-screens": 409,
  "party-too-new": 409,
  "party-damaged": 410,
  "too-large": 413,
  "too-many-parties": 429,
  "too-many-wrong-codes": 429,
  "too-fast": 429,
  "server-error": 500,
  "server-full": 503,
  "reader-busy": 503,
} as const;
export type JoinRefusal = keyof typeof JOIN_STATUS;

export type NameRefusal = "name-missing" | "name-too-long" | "name-taken" | "not-for-family";

export type ActionRefusal =
  | NameRefusal
  | "bad-request"
  | "server-error"
  | "stale"
  | "too-fast"
  | "not-host"
  | "not-seated"
  | "not-in-audience"
  | "not-in-play"
  | "not-out"
  | "wrong-phase"
  | "paused"
  | "too-few-players"
  | "too-many-players"
  | "no-impostors"
  | "no-words"
  | "no-words-for-bots"
  | "party-full"
  | "bot-cannot-host"
  | "host-is-here"
  | "came-after-host"
  | "no-such-request"
  | "reactions-off"
  | "party-locked"
  | "seats-closed"
  | "not-shared"
  | "no-more-deals"
  | "no-such-clue"
  | "no-such-pack"
  | "packs-shut"
  | "no-such-seat"
  | "seats-changed"
  | "character-taken"
  | "not-your-turn"
  | "clue-missing"
  | "clue-too-long"
  | "own-word"
  | "bad-points"
  | "off-the-sheet"
  | "line-too-long"
  | "number-needed"
  | "player-needed"
  | "self-vote"
  | "not-a-candidate"
  | "bad-reason"
  | "no-ballots"
  | "not-your-choice"
  | "not-your-guess"
  | "guess-missing"
  | "guess-too-long"
  | "clues-begun"
  | "no-guess-to-accept";

/** A pure step gives the next value, or the name of its refusal. */
export type Outcome<T extends object> = T | ActionRefusal;

export type Reply = { ok: true } | { ok: false; reason: ActionRefusal };

/** Why the server closed a connection that should not come back by itself. */
export const DISMISSALS = ["removed", "left", "replaced", "unseated", "declined"] as const;
export type Dismissal = (typeof DISMISSALS)[number];
export const CLOSE_CODES: Record<Dismissal, number> = {
  removed: 4100,
  left: 4101,
  replaced: 4102,
  unseated: 4103,
  declined: 4104,
};

export function isJoinRefusal(reason: string): reason is JoinRefusal {
  return Object.keys(JOIN_STATUS).includes(reason);
}

/** Why a screen cannot get through. With `sockets-blocked`, HTTP does. */
export type Trouble = "offline" | "sockets-blocked";

/** Anything that a screen may have to explain. */
export type Problem = JoinRefusal | ActionRefusal | Dismissal | Trouble | "not-sent";
