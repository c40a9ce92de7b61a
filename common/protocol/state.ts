import { schema, t, type SchemaType } from "@colyseus/schema";

// The wire form of view.ts. Every field is public unless it says `.view()`.

const SecretState = schema({ word: t.string(), vote: t.string() }, "Secret");

export const SeatState = schema(
  {
    name: t.string(),
    character: t.string(),
    bot: t.boolean(),
    connected: t.boolean(),
    left: t.boolean(),
    score: t.number(),
    gained: t.number(),
    inPlay: t.boolean(),
    ready: t.boolean(),
    voted: t.boolean(),
    role: t.string(),
    shownWord: t.string(),
    secret: t.ref(SecretState).view(),
  },
  "Seat",
);
export type SeatState = SchemaType<typeof SeatState>;

export const ClueState = schema(
  { seatId: t.string(), round: t.number(), lap: t.number(), text: t.string(), passed: t.boolean() },
  "Clue",
);
export const BallotState = schema({ voterId: t.string(), suspectId: t.string() }, "Ballot");
export const PastBallotState = schema({ vote: t.number(), voterId: t.string(), suspectId: t.string() }, "PastBallot");
export const AwardState = schema({ award: t.string(), seatId: t.string(), count: t.number() }, "Award");
export const PackState = schema(
  { id: t.string(), name: t.string(), own: t.boolean(), size: t.number(), unplayed: t.number() },
  "Pack",
);
export const RequestState = schema({ id: t.string(), seatId: t.string() }, "Request");
export const PollState = schema({ suspectId: t.string(), count: t.number() }, "Poll");

const ReactionsState = schema(
  { laugh: t.number(), gasp: t.number(), doubt: t.number(), applause: t.number() },
  "Reactions",
);
const AudienceState = schema(
  { size: t.number(), voted: t.number(), poll: t.array(PollState), reactions: t.ref(ReactionsState) },
  "Audience",
);
const GuardsState = schema(
  { locked: t.boolean(), codeHidden: t.boolean(), familyFilter: t.boolean(), reactions: t.boolean() },
  "Guards",
);

const GuessState = schema({ seatId: t.string(), text: t.string(), verdict: t.string() }, "Guess");

const SplitState = schema(
  { civilian: t.number(), impostor: t.number(), infiltrator: t.number(), amnesiac: t.number() },
  "Split",
);

const NoticeState = schema(
  {
    serial: t.number(),
    at: t.float64(),
    kind: t.string(),
    actor: t.string(),
    subject: t.string(),
    count: t.number(),
    total: t.number(),
  },
  "Notice",
);

const SettingsState = schema(
  {
    game: t.string(),
    language: t.string(),
    clues: t.string(),
    laps: t.number(),
    turnSeconds: t.number(),
    infiltrators: t.number(),
    amnesiac: t.boolean(),
    secondImpostor: t.boolean(),
    categoryHint: t.boolean(),
    showVoters: t.boolean(),
    packs: t.array("string"),
  },
  "Settings",
);

export const PartyState = schema(
  {
    code: t.string(),
    phase: t.string(),
    step: t.number(),
    deadline: t.float64(),
    duration: t.number(),
    remaining: t.number(),
    paused: t.boolean(),
    hostId: t.string(),
    hostAwaySince: t.float64(),
    guards: t.ref(GuardsState),
    requests: t.array(RequestState),
    audience: t.ref(AudienceState),
    seatOrder: t.array("string"),
    seats: t.map(SeatState),
    settings: t.ref(SettingsState),
    packs: t.array(PackState),
    split: t.ref(SplitState),
    cannotStart: t.string(),
    game: t.string(),
    matchNumber: t.number(),
    howTo: t.boolean(),
    wordsRepeat: t.boolean(),
    notice: t.ref(NoticeState),
    podium: t.boolean(),
    awards: t.array(AwardState),
    unsaved: t.boolean(),
    hasTv: t.boolean(),

    round: t.number(),
    lap: t.number(),
    category: t.string(),
    lineup: t.array("string"),
    order: t.array("string"),
    speakerId: t.string(),
    clues: t.array(ClueState),
    candidates: t.array("string"),
    revote: t.boolean(),
    moment: t.string(),
    ballots: t.array(BallotState),
    ballotsCast: t.number(),
    tied: t.array("string"),
    accusedId: t.string(),
    guesserId: t.string(),
    guess: t.ref(GuessState),
    winner: t.string(),
    ending: t.string(),
    word: t.string(),
    twin: t.string(),
    pastBallots: t.array(PastBallotState),
    canDealAgain: t.boolean(),
    canAcceptGuess: t.boolean(),
  },
  "Party",
);
export type PartyState = SchemaType<typeof PartyState>;
