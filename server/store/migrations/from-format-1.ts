import { z } from "zod";

// Format 1 as it was released, in its own words: nothing here may follow a later change to the rules. Fields that
// format 2 keeps as they were pass through, and are checked with the rest of it.

const word = z.looseObject({});

const stage = z.looseObject({ phase: z.string(), moment: z.string().optional(), guesserId: z.string().optional() });

const match = z.looseObject({
  entry: z.looseObject({ word, twin: word.nullable() }),
  players: z.array(z.looseObject({ role: z.string() })),
  stage,
  clues: z.array(z.looseObject({ text: z.string(), passed: z.boolean() })),
  votes: z.array(z.looseObject({ accusedId: z.string() })),
  guess: z.looseObject({}).nullable(),
});
type Match = z.infer<typeof match>;

const party = z.looseObject({
  tvTokenHash: z.string(),
  seats: z.array(z.looseObject({ tokenHash: z.string(), banked: z.unknown() })),
  removedTokenHashes: z.unknown(),
  requests: z.array(z.looseObject({ tokenHash: z.string() })),
  settings: z.looseObject({ infiltrators: z.number().nullable() }),
  clueModes: z.record(z.string(), z.string()),
  match: match.nullable(),
  lastImpostorIds: z.unknown(),
});

const COUNT = { phase: "count", moment: "count" };
const VOTE = { phase: "vote", revote: false, candidates: [], ballots: [] };

/** The one phase `reveal` became three, and what was to follow each phase became a list. */
function stagesOf({ stage, votes }: Match): { stage: object; pending: object[] } {
  const { phase, moment } = stage;
  if (phase === "clues") return { stage, pending: [VOTE, COUNT] };
  if (phase === "vote") return { stage, pending: [COUNT] };
  if (phase === "guess")
    return { stage: { phase, seatId: stage.guesserId }, pending: [{ phase: "verdict", moment: "guess" }] };
  if (phase !== "reveal") return { stage, pending: [] };
  if (moment === "unmask") return { stage: { phase: "unmask", seatId: votes.at(-1)?.accusedId }, pending: [] };
  return { stage: { phase: moment === "guess" || moment === "verdict" ? "verdict" : "count", moment }, pending: [] };
}

function matchFrom(old: Match): object {
  const players = old.players.map((player) => {
    const isCivilian = player.role === "civilian";
    const held = isCivilian ? old.entry.word : player.role === "amnesiac" ? null : old.entry.twin;
    return {
      ...player,
      side: isCivilian ? "table" : "odd",
      card: held ? { kind: "word", word: held } : { kind: "blank" },
    };
  });
  return {
    ...old,
    ...stagesOf(old),
    players,
    clues: old.clues.map((clue) => ({ ...clue, kind: clue.passed ? "pass" : clue.text ? "text" : "spoken" })),
    guess: old.guess && { ...old.guess, judged: old.stage.moment !== "guess" },
    events: [],
  };
}

function partyFrom(old: z.infer<typeof party>): object {
  const { infiltrators, ...choices } = old.settings;
  return {
    ...old,
    tvDeviceId: old.tvTokenHash,
    seats: old.seats.map((seat) => ({ ...seat, deviceId: seat.tokenHash || null, carried: seat.banked })),
    bannedDeviceIds: old.removedTokenHashes,
    requests: old.requests.map((request) => ({ ...request, deviceId: request.tokenHash })),
    choices: infiltrators === null ? choices : { ...choices, infiltrators },
    choicesByGame: Object.fromEntries(Object.entries(old.clueModes).map(([game, clues]) => [game, { clues }])),
    match: old.match && matchFrom(old.match),
    records: [],
    lastOddIds: old.lastImpostorIds,
  };
}

export const fromFormat1 = z
  .looseObject({ party: party.transform(partyFrom) })
  .transform((saved) => ({ ...saved, format: 2 }));
