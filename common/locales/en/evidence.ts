/** The evidence board and the result's replay. */
export const evidence = {
  /** Before a clue, where there is little room. */
  roundTag: (round: number) => `R${round}`,
  lapTag: (lap: number) => `L${lap}`,
  pointNow: "Point on your phone",
  /** On the card of someone whose clue was spoken, for the table to put to them. */
  questions: [
    "What was your clue again?",
    "Why that clue?",
    "Whose clue was oddest?",
    "Whom do you trust, and why?",
    "Can you explain yourself?",
    "Whose clue was too safe?",
    "Who copied whom?",
    "Why so calm?",
    "Who would vouch for you?",
    "Which clue did you like?",
  ],
  sayItAgain: "Say that clue again!",
  tip: "Tip",
  ballots: (count: number) => (count === 1 ? "1 ballot" : `${count} ballots`),
  everyone: "All",
  calledIt: "Called it",
  whoCalledIt: "Who called it",
  nobody: "Nobody",
  lastLaugh: "The Jester’s last laugh",
  jesterWins: "Jester wins",
  nobodyHad: "Nobody had the word",
};
