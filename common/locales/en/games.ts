import type { GameId } from "../../protocol/vocabulary.ts";
import { lit } from "../emphasis.ts";

interface GameText {
  name: string;
  pitch: string;
  tableWins: string;
  /** The stamp on someone of the table's side who is voted out. */
  innocent: string;
  /** The card of a player who has no word, if the game deals one. */
  blankCard?: { lead: string; name: string; advice: string };
  /** The three panels of the TV's how-to-play. */
  howTo: [string, string, string];
  rules: string[];
}

const byGame: Record<GameId, GameText> = {
  impostor: {
    name: "Impostor",
    pitch: "One player gets no word.",
    tableWins: `${lit("The table")} wins!`,
    innocent: "Innocent",
    blankCard: { lead: "You are the", name: "impostor", advice: "Act like you know it. Don’t get caught." },
    howTo: [
      "Everyone gets the same word. The impostor gets none.",
      "Take turns to give one clue. The impostor has to bluff.",
      "Vote them out. Once caught, they get one guess at the word.",
    ],
    rules: [
      "Every phone shows the same word, except the impostor’s.",
      "In turn, everyone gives one word as a clue.",
      "Vote for whoever you think is bluffing.",
      "A caught impostor gets one guess at the word, and wins if it is right.",
      "If the table picks anyone else, or ties twice, the impostor wins.",
    ],
  },
  "one-word-unites": {
    name: "One Word Unites",
    pitch: "One word is secretly different.",
    tableWins: `${lit("The table")} wins!`,
    innocent: "Innocent",
    howTo: [
      "One player gets a slightly different word, and isn’t told.",
      "Take turns to give one clue. Listen: the odd one may be you.",
      "Vote them out. Once caught, they get one guess at your word.",
    ],
    rules: [
      "One player’s word is a near miss, and their card looks like any other.",
      "In turn, everyone gives one word as a clue.",
      "Vote for whoever you think has the odd word.",
      "Once caught, they get one guess at the table’s word, and win if it is right.",
      "If the table picks anyone else, or ties twice, the odd player wins.",
    ],
  },
  infiltrators: {
    name: "Infiltrators",
    pitch: "Hidden sides. One out each round.",
    tableWins: `${lit("The Civilians")} win!`,
    innocent: "Civilian",
    blankCard: { lead: "You are the", name: "Amnesiac", advice: "You have no word. Listen, and blend in." },
    howTo: [
      "Civilians share a word, Infiltrators its twin. Which are you?",
      "Give a clue each round. Find your side without tipping off theirs.",
      "Vote one out a round. Catch them all before they match your number.",
    ],
    rules: [
      "Civilians share one word, and Infiltrators a similar one. Your card does not say which you are.",
      "The Amnesiac, if there is one, has no word and sides with the Infiltrators.",
      "Each round, everyone in play gives a clue and votes. One player goes out, and their role is shown.",
      "A tie gets a second vote. A second tie is settled by chance.",
      "An Amnesiac who goes out gets one guess at the Civilians’ word, and their side wins if it is right.",
      "Civilians win when every impostor is out. Impostors win once they are as many as the Civilians.",
    ],
  },
  sketch: {
    name: "Sketch",
    pitch: "One drawing. One artist has no idea.",
    tableWins: `${lit("The table")} wins!`,
    innocent: "Innocent",
    blankCard: { lead: "You are the", name: "impostor", advice: "Draw like you know it. Watch the others’ lines." },
    howTo: [
      "Everyone gets the same thing to draw. The impostor gets none.",
      "Take turns to add one line. The impostor has to bluff.",
      "Vote them out. Once caught, they get one guess at the word.",
    ],
    rules: [
      "Every phone shows the same word, except the impostor’s. Everyone knows its category.",
      "In turn, everyone adds one unbroken line to the drawing, twice round.",
      "Vote for whoever you think is bluffing.",
      "A caught impostor gets one guess at the word, and wins if it is right.",
      "If the table picks anyone else, or ties twice, the impostor wins.",
    ],
  },
  "odd-question": {
    name: "Odd Question",
    pitch: "One of you was asked something else.",
    tableWins: `${lit("The table")} wins!`,
    innocent: "Innocent",
    howTo: [
      "Everyone gets a question. One gets another, and isn’t told.",
      "Answer in secret. Then the table’s question is shown.",
      "Explain your answer, and vote out whoever was asked something else.",
    ],
    rules: [
      "One player gets a different question, and their card looks like any other.",
      "Everyone answers at once, in secret: a number, or a player.",
      "The answers are shown, and then the table’s question. If it isn’t yours, talk your way out.",
      "Vote for whoever you think was asked something else. If they go out, the table wins.",
      "If the table picks anyone else, or ties twice, the odd player wins.",
    ],
  },
};

export const games = {
  games: byGame,
  tips: [
    {
      topic: "Giving a clue",
      tip: "Prove that you know the word without handing it over. For “beach”, try “sand”; “fun” shows nothing. If you speak late, build on what was said.",
    },
    {
      topic: "With no word",
      tip: "Listen hard, then say something that fits every clue and promises nothing. Vote with the crowd. If you are caught, guess what the clues had in common.",
    },
    {
      topic: "Voting",
      tip: "Go after the clue that would fit anything, not the quietest person. Before a revote, tell the table whom you picked and why.",
    },
    {
      topic: "As a Civilian",
      tip: "Hint at something your word has and its twin probably lacks. Your side will know you, and an Infiltrator learns nothing.",
    },
    {
      topic: "In doubt",
      tip: "If everyone’s clues feel a little off, you may be the odd one. Keep yours broad, and wait for a slip.",
    },
    { topic: "Always", tip: "Keep your screen to yourself." },
  ],
};
