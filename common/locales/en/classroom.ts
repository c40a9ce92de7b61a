import type { MendId } from "../../protocol/vocabulary.ts";
import { plural } from "./grammar.ts";

/** For a teacher or a streamer: the bench, struck and held clues, names, and the tap that gets a match to start. */
export const classroom = {
  options: "For a class or a stream",
  guardNotes: {
    seatsClosed: "Anyone new watches until you let them in.",
    takeTurns: "Each match goes to those who have waited longest.",
    approveClues: "This needs the host’s phone. The TV never shows a clue that waits.",
  },
  sitOut: "Host without playing",
  sitOutNote: "You keep the controls, and get no card.",
  playAgain: "Play again",
  askForSeat: "Ask for a seat",

  mends: {
    "add-bots": "Fill up with computer players",
    "remove-bots": "Remove the computer players",
    "take-turns": "Take turns, so that everyone plays",
    "add-infiltrator": "Add an Infiltrator",
    "all-packs": "Play with all packs",
    "all-packs-if-needed": "Add other packs if they need them",
  } satisfies Record<MendId, string>,
  tooMany: (most: number) => `This game takes up to ${most} players.`,
  obstacles: {
    "no-impostors": "Someone has to be the odd one out.",
    "no-words": "These packs have too few words to make a pair.",
    "no-words-for-bots": "Computer players know no clues for these packs.",
  },

  bench: "On the bench",
  waiting: (count: number) => `${count} waiting`,
  reasons: { waiting: "Waiting for a seat", shut: "Asks to be let in", resting: "Sitting out" },
  why: {
    turns: "Everyone takes turns, and yours is coming.",
    waiting: "The table is full. You’ll play once there is room, or the host has everyone take turns.",
    next: "You’ll be dealt into the next match.",
    shut: "The seats are closed. You’ll play once the host lets you in.",
    resting: "You’re sitting out.",
  },
  queue: (place: number) => `Number ${place} in the queue`,
  letIn: (name: string) => `Let ${name} in`,

  newName: (name: string) => `New name for ${name}`,
  rename: "Rename",
  unfitNames: "Names to change",
  unfit: "Not for the family filter",
  unfitCount: (count: number) => `The family filter would refuse ${count} ${plural(count, "name", "names")}.`,

  strikeAClue: "Strike a clue",
  strikeClue: (clue: string, name: string) => `Strike ${clue} (${name})`,
  strikeKey: "X strikes a clue.",
  strike: "Strike",
  struck: "Struck",
  show: "Show",
  showAll: "Show them all",
  showRest: "Show the rest",
  held: "With the host",
  clueWaits: (name: string) => `${name}’s clue waits for the host`,
  cluesWait: "The clues wait for the host",
  needsPhone: (host: string) => `This needs ${host}’s phone`,
  skipHeld: "Go on without what is waiting",
};
