import type { Ending, GameId, Role } from "../../protocol/vocabulary.ts";
import { lit } from "../emphasis.ts";
import { counted, listed } from "./grammar.ts";

const endings: Record<Ending, string> = {
  "wrong-guess": "Caught, and the last guess missed",
  "impostors-out": "Every impostor is out",
  "right-guess": "Caught, but the last guess was right",
  "innocent-out": "The table accused the wrong suspect",
  "second-tie": "The table tied twice",
  outnumbered: "The impostors are as many as the Civilians",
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

/** What is happening, as the whole room may hear it. */
export const story = {
  lobby: `Waiting for ${lit("suspects")}`,
  seated: (count: number) => (count === 0 ? "No suspects yet" : `${counted(count, "suspect")} in`),
  joined: (name: string) => `${name} joined`,
  deal: `Look at your ${lit("card")}`,
  waitingFor: (names: string[]) => `Waiting for ${listed(names, 3)}`,
  turn: (name: string) => `${lit(name)}, your clue?`,
  inPlay: (count: number) => `${count} in play`,
  said: (name: string, clue: string) => `${name}: “${clue}”`,
  vote: `Who’s ${lit("bluffing?")}`,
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
  lastGuess: (name: string) => `Last guess, ${lit(name)}`,
  guessToWin: "The table’s word steals the win",
  guesses: (name: string) => `${lit(name)} guesses…`,
  rightGuess: `That’s ${lit("right!")}`,
  wrongGuess: `That’s ${lit("wrong!")}`,
  noGuess: `No ${lit("guess!")}`,
  tableWins: (game: GameId) => (game === "infiltrators" ? `${lit("The Civilians")} win!` : `${lit("The table")} wins!`),
  impostorsWin: (count: number) => (count === 1 ? `${lit("The impostor")} wins!` : `${lit("The impostors")} win!`),
  void: `Case ${lit("dismissed")}`,
  endings,
  podium: `Case ${lit("closed")}`,
  champions: (names: string[], points: number) =>
    points === 0
      ? "Nobody scored tonight"
      : `${listed(names, 3)} ${names.length === 1 ? "wins" : "share"} the evening with ${counted(points, "point")}`,
};
