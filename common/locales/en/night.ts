import type { PointKind, PowerId, TwistId } from "../../protocol/vocabulary.ts";
import { counted } from "./grammar.ts";

const twists: Record<TwistId, { name: string; pitch: string; rule: string }> = {
  lovers: {
    name: "The Lovers",
    pitch: "Two of you go out together",
    rule: "Two players are told each other’s name, but not their side. When one is put out, so is the other.",
  },
  avenger: {
    name: "The Avenger",
    pitch: "One of you won’t go alone",
    rule: "If the Avenger is voted out, they have 30 seconds to take one other player out with them.",
  },
  ghosts: { name: "Ghosts", pitch: "Out, and still voting", rule: "Players who are out still vote." },
  judge: {
    name: "The Judge",
    pitch: "One of you settles a tie",
    rule: "The Judge settles a first tie, even when out. If the Judge is among the tied, or lets 30 seconds pass, you vote again.",
  },
  jester: {
    name: "The Jester",
    pitch: "One of you wants to be caught",
    rule: "One innocent wants to be the first voted out. That earns 4 points in a night, and is a win in free play.",
  },
  mime: {
    name: "The Mime",
    pitch: "One clue has no words",
    rule: "Each round, one player gives their clue by gesture alone.",
  },
  paranoia: {
    name: "Paranoia",
    pitch: "Sometimes it’s all of you",
    rule: "One Impostor match in ten, unannounced, tells everyone that they are the impostor. Only those who vote “It’s all of us” win it. In any other match that is a ballot for nobody.",
  },
};

/** `card` is what the holder reads, given the name of their partner, if they have one. */
const powers: Record<PowerId, { name: string; card: (partner: string) => string }> = {
  lover: { name: "Lover", card: (partner) => `You love ${partner}. If one goes out, so does the other.` },
  avenger: { name: "Avenger", card: () => "You are the Avenger. If voted out, you take someone along." },
  judge: { name: "Judge", card: () => "You are the Judge. You settle a first tie." },
  jester: { name: "Jester", card: () => "You are the Jester. Be the first voted out." },
  mime: { name: "Mime", card: () => "You are the Mime. Give your clue by gesture." },
};

/** A column's heading, and its line in the help. */
const points: Record<PointKind, { name: string; rule: string }> = {
  win: { name: "Win", rule: "2 for being on the winning side, in play or not." },
  ballot: { name: "Right ballot", rule: "1 for naming an odd player in a round’s first vote, up to 2." },
  survival: { name: "Survived", rule: "1 for each vote that you survive on the odd side, up to 3." },
  clean: { name: "Got away", rule: "2 for winning on the odd side without being put out." },
  guess: { name: "Guess", rule: "1 for a right guess at the word." },
  tip: { name: "Tip", rule: "1 for an innocent whose last tip from the cells names an odd player." },
  jester: { name: "Jester", rule: "4 for a Jester who is the first voted out." },
};

export const night = {
  twists,
  powers,
  allOfUs: "It’s all of us",
  night: {
    freePlay: "Free play",
    freePlayPitch: "As many matches as you like.",
    aNight: (cases: number) => counted(cases, "case"),
    minutes: (minutes: number) => `About ${minutes} min`,
    mix: "A mix",
    mixPitch: "A different game each case.",
    caseOf: (number: number, cases: number) => `Case ${number} of ${cases}`,
    afterCase: (number: number, cases: number) => `After case ${number} of ${cases}`,
    double: "Double points",
    doubleRule: "The last case pays double.",
    points,
  },
};
