import { schema, t, type ArraySchema, type FieldBuilder, type SchemaType } from "@colyseus/schema";
import type { ActionName } from "./actions.ts";
import type { ReasonCode } from "./reasons.ts";
import { mapFields } from "./records.ts";
import type { ActionRefusal } from "./refusals.ts";
import type { Topic } from "./remarks.ts";
import { SETTINGS, type SettingName, type Settings } from "./settings.ts";
import {
  INITIAL_GUARDS,
  type AnswerKind,
  type AwardId,
  type BenchReason,
  type CardKind,
  type Character,
  type Ending,
  type EventKind,
  type GameId,
  type Language,
  type MendId,
  type Moment,
  type NoticeKind,
  type PowerId,
  type Reaction,
  type Role,
  type Side,
  type TwistId,
  type Winner,
} from "./vocabulary.ts";

// What a screen is sent, declared once: view.ts takes its types from here, and docs/protocol.md explains each field.
// Every field is public unless it says `.view()`. A schema holds at most 63 fields, so nest new ones.

export type Phase =
  | "lobby"
  | "deal"
  | "clues"
  | "writing"
  | "turning"
  | "answers"
  | "placards"
  | "talk"
  | "vote"
  | "fingers"
  | "reveal"
  | "choice"
  | "guess"
  | "result";

export const SecretState = schema(
  {
    word: t.string(),
    /** The name of the word's picture, and what the word means, where its pack gives them. */
    picture: t.string(),
    meaning: t.string(),
    /** The public hint, in this seat's language. */
    category: t.string(),
    /** In place of a word. */
    question: t.string(),
    answerKind: t.string<AnswerKind | "">(),
    /** Until the placards turn: their number, or the id of the seat that they named. */
    answer: t.string(),
    /** As `question` and `twin` are shown to the room, but in this seat's language. */
    tableQuestion: t.string(),
    oddQuestion: t.string(),
    vote: t.string(),
    /** Whom they named from the cells in this round. */
    tip: t.string(),
    /** Only where the card itself says so. */
    role: t.string<Role | "">(),
    power: t.string<PowerId | "">(),
    partnerId: t.string(),
    /** The card is kept back until the next deal, because only a stand-in host let this device have the seat. */
    hidden: t.boolean(),
    /** The player's actions that would be accepted now. */
    may: t.array<ActionName>("string"),
    /** The seats that this one's move may name. */
    targets: t.array("string"),
    /** What another phone joins with, to take this seat from a shared one. */
    moveCode: t.string(),
    /** For the host: whose clues wait for approval, and what each says. */
    heldIds: t.array("string"),
    heldTexts: t.array("string"),
  },
  "Secret",
);

const PointsState = schema(
  {
    win: t.number(),
    ballot: t.number(),
    survival: t.number(),
    clean: t.number(),
    guess: t.number(),
    tip: t.number(),
    jester: t.number(),
  },
  "Points",
);

/** Why a seat points. `clue` is a place in `clues`, for a reason that quotes one. */
const ReasonState = schema({ code: t.string<ReasonCode | "">(), clue: t.number() }, "Reason");

export const SeatState = schema(
  {
    name: t.string(),
    character: t.string<Character>(),
    bot: t.boolean(),
    connected: t.boolean(),
    left: t.boolean(),
    score: t.number(),
    gained: t.number(),
    inPlay: t.boolean(),
    ready: t.boolean(),
    voted: t.boolean(),
    role: t.string<Role | "">(),
    shownWord: t.string(),
    secret: t.ref(SecretState).view().optional(),
    awaited: t.boolean(),
    /** Removed for good, and so left off the leaderboard and the podium. */
    banned: t.boolean(),
    side: t.string<Side | "">(),
    card: t.string<CardKind | "">(),
    /** Where a phone carries several seats: the first of them. */
    phoneOf: t.string(),
    bench: t.string<BenchReason | "">(),
    /** The family filter is on, and would refuse this name. */
    unfit: t.boolean(),
    /** Their clue waits for the host's approval. */
    held: t.boolean(),
    language: t.string<Language | "">(),
    pointsAt: t.string(),
    reason: t.ref(ReasonState),
    /** Whom they were pointing at when the last talk ended. */
    pointed: t.string(),
    /** Once the whole room knows it. */
    power: t.string<PowerId | "">(),
    /** The power that put them out, where the ballots alone did not. */
    outBy: t.string<PowerId | "">(),
    /** They are the Jester, and were the first to be voted out. */
    jested: t.boolean(),
    /** At the result: whom they last named from the cells. */
    tip: t.string(),
    /** `gained`, item by item. */
    points: t.ref(PointsState),
    /** Their latest, and how many they have sent. */
    reaction: t.string<Reaction | "">(),
    reactions: t.number(),
    /** On the bench and `waiting`: 1 for whoever is seated next. */
    queue: t.number(),
  },
  "Seat",
);

const ClueState = schema(
  {
    seatId: t.string(),
    round: t.number(),
    lap: t.number(),
    text: t.string(),
    passed: t.boolean(),
    struck: t.boolean(),
    /** The seat that an answer names. `text` is then its name. */
    answerId: t.string(),
  },
  "Clue",
);
const StrokeState = schema(
  {
    seatId: t.string(),
    lap: t.number(),
    /** x, y, x, y… Empty for a turn that was passed or struck. */
    points: t.array("uint16"),
    /** How often the line in progress has been started again. */
    restarts: t.number(),
  },
  "Stroke",
);
const SketchState = schema({ word: t.string(), strokes: t.array(StrokeState) }, "Sketch");
const BallotState = schema({ voterId: t.string(), suspectId: t.string() }, "Ballot");
const PastBallotState = schema({ vote: t.number(), voterId: t.string(), suspectId: t.string() }, "PastBallot");
const GuessState = schema(
  { seatId: t.string(), text: t.string(), verdict: t.string<"right" | "wrong" | "">() },
  "Guess",
);
const EventState = schema({ kind: t.string<EventKind>(), round: t.number(), seatId: t.string() }, "Event");

const CaseState = schema({ game: t.string<GameId>(), twist: t.string<TwistId | "">(), solved: t.boolean() }, "Case");
const NightState = schema(
  {
    /** 0 in free play. */
    cases: t.number(),
    /** The case on the screens, from 1. */
    number: t.number(),
    double: t.boolean(),
    /** The cases that have a result, and were not void. */
    played: t.array(CaseState),
    /** The case that `start` would deal: 1 begins a night, and 0 is free play. */
    next: t.number(),
    over: t.boolean(),
    /** When the standings took the place of the result, or 0. */
    standingsAt: t.float64(),
    /** On the podium, in free play too: the evening's last drawing. */
    sketch: t.ref(SketchState),
  },
  "Night",
);

const AwardState = schema(
  {
    award: t.string<AwardId>(),
    seatId: t.string(),
    count: t.number(),
    /** Of the latest such bluff or guess: the table's word, the bluffer's own, and the clue that they gave. */
    word: t.string(),
    twin: t.string(),
    clue: t.string(),
  },
  "Award",
);
const PackState = schema(
  {
    id: t.string(),
    name: t.string(),
    own: t.boolean(),
    size: t.number(),
    playable: t.boolean(),
    unplayed: t.number(),
    /** It is a list of single words, which a twin game gets in pairs. */
    paired: t.boolean(),
    questions: t.boolean(),
  },
  "Pack",
);
const NameState = schema({ language: t.string<Language>(), word: t.string(), twin: t.string() }, "Name");
const PicturesState = schema({ word: t.string(), twin: t.string(), names: t.array(NameState) }, "Pictures");
const RequestState = schema({ id: t.string(), seatId: t.string() }, "Request");

const PollState = schema({ suspectId: t.string(), count: t.number() }, "Poll");
const ReactionsState = schema(
  { laugh: t.number(), gasp: t.number(), doubt: t.number(), applause: t.number() },
  "Reactions",
);
const AudienceState = schema(
  {
    size: t.number(),
    voted: t.number(),
    poll: t.array(PollState),
    reactions: t.ref(ReactionsState),
    id: t.string(),
    /** An onlooker has no `secret`, so the questions that the room has been shown are here in every language. */
    questions: t.array(NameState),
  },
  "Audience",
);

const NoticeState = schema(
  {
    serial: t.number(),
    at: t.float64(),
    kind: t.string<NoticeKind | "">(),
    actor: t.string(),
    subject: t.string(),
    count: t.number(),
    total: t.number(),
  },
  "Notice",
);

const RemarkState = schema(
  {
    topic: t.string<Topic>(),
    /** Which of the topic's lines, from 0. */
    variant: t.number(),
    name: t.string(),
    other: t.string(),
    count: t.number(),
    at: t.float64(),
  },
  "Remark",
);

type FieldOf<Value> = FieldBuilder<[Value] extends [(infer Item)[]] ? ArraySchema<Item> : Value>;
const FIELDS = { flag: t.boolean, count: t.number, choice: t.string, list: () => t.array("string") };
const SettingsState = schema(
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Each row's kind fixes the type of its value.
  mapFields(SETTINGS, (name) => FIELDS[SETTINGS[name].kind]()) as { [Name in SettingName]: FieldOf<Settings[Name]> },
  "Settings",
);
const GuardsState = schema(
  mapFields(INITIAL_GUARDS, () => t.boolean()),
  "Guards",
);

const SplitState = schema(
  { civilian: t.number(), impostor: t.number(), infiltrator: t.number(), amnesiac: t.number() },
  "Split",
);
const CardsState = schema({ word: t.number(), twin: t.number(), blank: t.number() }, "Cards");
const RulesState = schema(
  {
    /** Players go out one round after another, rather than by one vote that ends the match. */
    hasRounds: t.boolean(),
    dealsTwin: t.boolean(),
    maxPlayers: t.number(),
    cards: t.ref(CardsState),
    /** Settings that the host cannot choose at this table. */
    fixed: t.array<SettingName>("string"),
    /** Settings that differ between the games of a mixed night. */
    varied: t.array<SettingName>("string"),
    /** Where the match cannot start: what `mend` would do about it. */
    mends: t.array<MendId>("string"),
  },
  "Rules",
);

const StorageState = schema(
  {
    /** Why the party is `unsaved`, if this is why. */
    diskFull: t.boolean(),
    /** The party's own packs were damaged. It lasts until the host adds a pack or starts a match. */
    packsLost: t.boolean(),
  },
  "Storage",
);

export const PartyState = schema(
  {
    code: t.string(),
    phase: t.string<Phase>(),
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
    cannotStart: t.string<ActionRefusal | "">(),
    game: t.string<GameId>(),
    matchNumber: t.number(),
    howTo: t.boolean(),
    wordsRepeat: t.boolean(),
    notice: t.ref(NoticeState),
    podium: t.boolean(),
    awards: t.array(AwardState),
    unsaved: t.boolean(),
    storage: t.ref(StorageState),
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
    moment: t.string<Moment | "">(),
    ballots: t.array(BallotState),
    ballotsCast: t.number(),
    tied: t.array("string"),
    accusedId: t.string(),
    guesserId: t.string(),
    guess: t.ref(GuessState),
    winner: t.string<Winner | "">(),
    ending: t.string<Ending | "">(),
    word: t.string(),
    twin: t.string(),
    pastBallots: t.array(PastBallotState),
    canDealAgain: t.boolean(),
    canAcceptGuess: t.boolean(),

    /** The host's actions that would be accepted now. */
    hostMay: t.array<ActionName>("string"),
    standInHost: t.boolean(),
    /** Of the match under way, or else of the next, as `split` is. */
    rules: t.ref(RulesState),
    twist: t.string<TwistId | "">(),
    events: t.array(EventState),
    /** During a match, as `pastBallots` is after it: the votes whose reveal is over. */
    earlierBallots: t.array(PastBallotState),
    /** During a deal that has a title card: when the card began. */
    titleAt: t.float64(),
    night: t.ref(NightState),
    /** At the result of a picture pair: the pictures, and their words in each language at the table. */
    pictures: t.ref(PicturesState),
    /** What he last said, and then what he will say if nothing happens first. */
    inspector: t.array(RemarkState),
    /** One for each turn of a drawing, with the present turn's last. */
    strokes: t.array(StrokeState),
    /** The table's, once it has been shown. */
    question: t.string(),
  },
  "Party",
);
export type PartyState = SchemaType<typeof PartyState>;
