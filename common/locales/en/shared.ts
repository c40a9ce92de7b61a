import type { NoticeView, Split } from "../../protocol/view.ts";
import type { AwardId, Character, NoticeKind, Role } from "../../protocol/vocabulary.ts";
import { counted, listed } from "./grammar.ts";

const roles: Record<Role, string> = {
  civilian: "Civilian",
  impostor: "Impostor",
  infiltrator: "Infiltrator",
  amnesiac: "Amnesiac",
};

const characters: Record<Character, string> = {
  fox: "Fox",
  frog: "Frog",
  panda: "Panda",
  "pig-face": "Pig",
  raccoon: "Raccoon",
  lion: "Lion",
  "rabbit-face": "Rabbit",
  "cat-face": "Cat",
  "dog-face": "Dog",
  koala: "Koala",
  "tiger-face": "Tiger",
  "monkey-face": "Monkey",
  "cow-face": "Cow",
  "mouse-face": "Mouse",
  bear: "Bear",
  wolf: "Wolf",
  hamster: "Hamster",
  "polar-bear": "Polar bear",
  chicken: "Chicken",
  unicorn: "Unicorn",
};

const notices: Record<NoticeKind, (notice: NoticeView) => string> = {
  "dealt-again": ({ actor }) => `${actor} dealt again: new word, new roles`,
  "set-laps": ({ actor, count }) => `${actor} chose ${counted(count, "lap")} of clues`,
  "skipped-deal": ({ actor }) => `${actor} started the clues`,
  "ended-turn": ({ actor, subject }) => `${actor} ended ${subject}’s turn`,
  "opened-vote": ({ actor }) => `${actor} went straight to the vote`,
  "closed-vote": ({ actor, count, total }) => `${actor} closed the vote at ${count} of ${total}`,
  "skipped-reveal": ({ actor }) => `${actor} skipped ahead`,
  "skipped-talk": ({ actor }) => `${actor} called the vote`,
  "skipped-choice": ({ actor, subject }) => `${actor} skipped ${subject}’s choice`,
  "skipped-guess": ({ actor, subject }) => `${actor} skipped ${subject}’s guess`,
  "accepted-guess": ({ actor, subject }) => `${actor} counted ${subject}’s guess as right`,
  paused: ({ actor }) => `${actor} paused the game`,
  resumed: ({ actor }) => `${actor} resumed the game`,
  abandoned: ({ actor }) => `${actor} abandoned the match`,
  removed: ({ actor, subject }) => `${actor} removed ${subject}`,
  left: ({ actor }) => `${actor} left the party`,
  "new-host": ({ subject }) => `${subject} is now the host`,
  "took-host": ({ actor }) => `${actor} took over as host`,
  "gave-seat-back": ({ actor, subject }) => `${actor} gave ${subject} their seat back`,
  "freed-seats": ({ actor }) => `${actor} freed the empty seats`,
  locked: ({ actor }) => `${actor} locked the party`,
  unlocked: ({ actor }) => `${actor} unlocked the party`,
};

const awards: Record<AwardId, { title: string; deed: (count: number) => string }> = {
  "best-bluffer": { title: "Best bluffer", deed: (count) => `Got away with ${counted(count, "match", "matches")}` },
  "sharpest-eye": { title: "Sharpest eye", deed: (count) => `${counted(count, "ballot")} on target` },
  "wrongly-accused": { title: "Most wrongly accused", deed: (count) => `${counted(count, "ballot")} while innocent` },
  "mind-reader": { title: "Mind reader", deed: (count) => counted(count, "right guess", "right guesses") },
};

/** Words that the TV and the phone share. */
export const shared = {
  roles,
  characters,
  notices,
  awards,
  listed,
  theTv: "The TV",
  host: "Host",
  computer: "Computer",
  away: "Away",
  out: "Out",
  left: "Left",
  passed: "Passed",
  spoken: "Spoken",
  upNext: "Up next",
  ready: "Ready",
  voted: "Voted",
  paused: "Paused",
  right: "Right",
  wrong: "Wrong",
  leaderboard: "Leaderboard",
  points: "Points",
  reconnecting: "Reconnecting…",
  wordWas: "The word was",
  twinWas: "The odd word was",
  noWord: "No word",
  guessed: (name: string) => `${name} guessed`,
  noGuess: "No guess",
  quoted: (words: string) => `“${words}”`,
  hint: (category: string) => `Hint: ${category}`,
  round: (round: number) => `Round ${round}`,
  lap: (lap: number) => `Lap ${lap}`,
  wordsRepeat: "Every word in these packs has been played, so words now repeat.",
  unsaved: "The party cannot be saved just now. You can play on.",
  diskFull: "The party cannot be saved: the computer’s disk is full. You can play on.",
  packsLost: "This party’s own packs were damaged on the disk. Please add them again.",
  split: ({ civilian, impostor, infiltrator, amnesiac }: Split) =>
    [
      counted(civilian, "Civilian"),
      impostor > 0 && counted(impostor, "impostor"),
      infiltrator > 0 && counted(infiltrator, "Infiltrator"),
      amnesiac > 0 && "the Amnesiac",
    ]
      .filter(Boolean)
      .join(", "),
  botsNote: "With a computer player, clues are typed, and words come from the pairs that it knows.",
  audience: {
    title: "Audience",
    size: (count: number) => `${count} in the audience`,
    advice: "Name your suspect. It doesn’t count toward the vote.",
    suspected: "The audience suspected",
    share: (name: string, count: number, total: number) => `${name} (${count} of ${total})`,
    record: (right: number, named: number) => `${right} of ${counted(named, "suspect")} right`,
    takeSeat: "Take a free seat",
    reactions: { laugh: "Laugh", gasp: "Gasp", doubt: "Doubt", applause: "Cheer" },
  },
};
