import type { Phase } from "../../protocol/view.ts";
import type { Ending, Role } from "../../protocol/vocabulary.ts";
import { lit } from "../emphasis.ts";
import { counted, listed, plural } from "./grammar.ts";

const endings: Record<Ending, string> = {
  "wrong-guess": "Caught, and the last guess missed",
  "impostors-out": "Every impostor is out",
  "right-guess": "Caught, but the last guess was right",
  "innocent-out": "The table accused the wrong suspect",
  "second-tie": "The table tied twice",
  outnumbered: "The impostors are as many as the Civilians",
  "nobody-accused": "The ballots said that it was all of you. It wasn’t",
  paranoia: "Nobody had a word",
  abandoned: "The match was abandoned, so nobody scores",
  "impostor-left": "An impostor left, so nobody scores",
  "too-few-left": "Too few players are left, so nobody scores",
};

const asRole: Record<Role, string> = {
  civilian: "innocent",
  impostor: "an impostor",
  infiltrator: "an Infiltrator",
  amnesiac: "the Amnesiac",
};

/** Each function is given the names of whoever is awaited. */
export interface PhaseText {
  headline: (names: string) => string;
  /** In place of a headline that tells the players what to do, for anyone who is not playing. */
  toOnlookers?: string;
  /** The host's control that ends the phase. */
  skip?: (names: string) => string;
  /** Makes that control ask first. */
  skipWarning?: (names: string) => string;
}

const phases: Record<Exclude<Phase, "reveal" | "result">, PhaseText> = {
  lobby: { headline: () => `Waiting for ${lit("suspects")}` },
  deal: {
    headline: () => `Look at your ${lit("card")}`,
    toOnlookers: `The suspects read their ${lit("cards")}`,
    skip: () => "Start the clues now",
  },
  clues: { headline: (name) => `${lit(name)}, your clue?`, skip: (name) => `End ${name}’s turn` },
  vote: { headline: () => `Who’s ${lit("bluffing?")}` },
  writing: {
    headline: () => `Everyone, your ${lit("clue!")}`,
    toOnlookers: `The suspects write their ${lit("clues")}`,
    skip: () => "Turn the clues over now",
  },
  turning: { headline: () => `The clues turn ${lit("over")}` },
  answers: {
    headline: () => `Everyone, your ${lit("answer!")}`,
    toOnlookers: `The suspects ${lit("answer")}`,
    skip: () => "Show the answers now",
  },
  placards: { headline: () => `The ${lit("answers")} are in` },
  fingers: { headline: () => `Point at your ${lit("suspect")}`, toOnlookers: `The suspects ${lit("point")}` },
  talk: { headline: () => `Talk it ${lit("out")}`, skip: () => "Vote now" },
  choice: {
    headline: (name) => `Choose, ${lit(name)}`,
    skip: (name) => `Skip ${name}’s choice`,
    skipWarning: (name) => `${name} chooses nobody.`,
  },
  guess: {
    headline: (name) => `Last guess, ${lit(name)}`,
    skip: () => "Skip the guess",
    skipWarning: (name) => `${name} loses the guess, and the chance to steal the win.`,
  },
};

/** What is happening, as the whole room may hear it. */
export const story = {
  phases,
  seated: (count: number) => (count === 0 ? "No suspects yet" : `${counted(count, "suspect")} in`),
  joined: (name: string) => `${name} joined`,
  waitingFor: (names: string[]) => `Waiting for ${listed(names, 3)}`,
  inPlay: (count: number) => `${count} in play`,
  said: (name: string, clue: string) => `${name}: “${clue}”`,
  revote: `Talk, then ${lit("vote again")}`,
  ballotsIn: (cast: number, total: number) => `${cast} of ${total} voted`,
  count: `The ballots are ${lit("in")}`,
  decider: `The ${lit("deciding")} ballot…`,
  counting: (cast: number) => `Counting ${counted(cast, "ballot")}`,
  tie: `It’s a ${lit("tie!")}`,
  secondTie: `Tied ${lit("again!")}`,
  tiedOn: (names: string[], ballots: number) => `${listed(names, 4)} have ${counted(ballots, "ballot")} each`,
  draw: `Tied again. ${lit("Chance")} decides`,
  accused: (name: string) => `It’s you, ${lit(`${name}…`)}`,
  outWith: (ballots: number, cast: number) => `Out with ${ballots} of ${counted(cast, "ballot")}`,
  outByChance: "Out by the luck of the draw",
  caught: (name: string) => `Gotcha, ${lit(`${name}!`)}`,
  wronged: (name: string) => `Sorry, ${lit(`${name}!`)}`,
  unmasked: (name: string, role: Role) => `${name} is ${asRole[role]}`,
  readyToVote: (ready: number, people: number) => `${ready} of ${people} ready to vote`,
  drew: (name: string) => `${name} added a line`,
  hasThePen: (name: string) => `${lit(name)} has the pen`,
  mimeTurn: "Gestures only",
  judgeAsked: (name: string) => `Your ruling, ${lit(name)}?`,
  avengerAsked: (name: string) => `Your revenge, ${lit(name)}?`,
  avengerTakes: "The Avenger takes one player along",
  outByJudge: "Out by the Judge’s ruling",
  heartbroken: (name: string) => `Heartbreak, ${lit(`${name}!`)}`,
  avenged: (name: string) => `You too, ${lit(`${name}!`)}`,
  jested: (name: string) => `${lit(name)} fooled you!`,
  paranoia: `It was ${lit("all of you!")}`,
  sawThroughIt: (names: string[]) => `${listed(names, 4)} saw through it`,
  standings: `The ${lit("standings")}`,
  guessToWin: "The table’s word steals the win",
  guesses: (name: string) => `${lit(name)} guesses…`,
  rightGuess: `That’s ${lit("right!")}`,
  wrongGuess: `That’s ${lit("wrong!")}`,
  noGuess: `No ${lit("guess!")}`,
  impostorsWin: (count: number) => plural(count, `${lit("The impostor")} wins!`, `${lit("The impostors")} win!`),
  void: `Case ${lit("dismissed")}`,
  endings,
  unguessed: "Caught, and no guess was made",
  podium: `Case ${lit("closed")}`,
  jointWinners: (count: number, points: number) => `${count} share the evening with ${counted(points, "point")} each`,
  champions: (names: string[], points: number) =>
    points === 0
      ? "Nobody scored tonight"
      : `${listed(names, 3)} ${plural(names.length, "wins", "share")} the evening with ${counted(points, "point")}`,
};
