import { lit } from "../emphasis.ts";
import { counted, listed, plural } from "./grammar.ts";

/** Talk, the cells, twists and nights, where a phone needs words of its own. */
export const phoneNight = {
  you: "You",
  /** Under a fingerprint. It is a word of `phone.card.holdAgain`, which is the button's name. */
  card: "Card",
  pickLength: "Play freely, or make a night of it, with points and a podium.",
  talk: {
    advice: "Tap to point. Everyone sees it.",
    board: "The suspects",
    ready: (ready: number, people: number) => `${ready} of ${people} ready.`,
    notAVote: "Pointing is not a vote.",
    atYou: (names: string[]) => `${listed(names, 2)} ${plural(names.length, "points", "point")} at you!`,
    pointedAtBy: (names: string[]) => `Suspected by ${listed(names)}`,
    points: (name: string, suspect: string) => `${name} points at ${suspect}`,
    readyToVote: "Ready to vote",
    youAreReady: "You’re ready, and can still point.",
  },
  cells: {
    headline: `Tip from the ${lit("cells")}`,
    detail: "Who is bluffing? Sealed until the result.",
    accuse: (name: string) => `Name ${name}`,
    cast: () => "Your tip is sealed",
    canChange: "It’s on your card. You can change it this round.",
    unsent: (name: string) => `Your tip about ${name} was not sent. Try again.`,
  },
  ownTip: (name: string) => `Your tip: ${name}`,
  tipped: (name: string) => `Tip from the cells: ${name}`,
  ghostVotes: "You’re a ghost, and your ballot counts.",
  choice: {
    judge: {
      headline: `Your ${lit("ruling")}`,
      detail: "It’s a tie. Say who is out, or wait and all vote again.",
      accuse: (name: string) => `Convict ${name}`,
    },
    avenger: {
      headline: `Your ${lit("revenge")}`,
      detail: "Take someone out with you, or wait and go alone.",
      accuse: (name: string) => `Take ${name} along`,
    },
  },
  allOfUs: {
    advice: "Only if you think that nobody has the word.",
    accuse: "Accuse us all",
    change: "Change to all of us",
    cast: "You accused everyone",
    still: "Your ballot is still for all of us.",
    unsent: "Your ballot was not sent. Try again.",
  },
  twist: "The twist",
  toCard: "On to my card",
  carryOn: "Got it",
  /** For a card without the power, and about as long as one with it. */
  noPower: {
    lovers: "You love nobody here. Two others go out together.",
    avenger: "You are not the Avenger. Someone else will not go alone.",
    jester: "You are not the Jester. Someone else wants out.",
  },
  holder: { judge: (name: string) => `${name} is the Judge.`, mime: (name: string) => `${name} mimes this round.` },
  mime: { yours: "Mime it!", advice: "No words and no sounds. Act your clue out.", done: "That’s my mime" },
  solved: "Solved",
  cold: "Gone cold",
  youTake: (points: number) => `You take ${counted(points, "point")}!`,
  doubled: "All doubled: it was the last case.",
  bluffed: (clue: string, word: string) => `Said “${clue}” about “${word}”`,
  podiumNext: "Next: the podium",
  help: {
    talk: "Talk",
    talkRules: [
      "Before the vote, argue it out. Tap a suspect to point at them, and tap again to stop. Pointing never counts.",
      "The vote opens when the time is up, or when more than half of you are ready.",
    ],
    cells: "Once you are out, you can name a suspect each round. That tip is sealed until the result.",
    points: "A night’s points",
  },
};
