/** What the lobby says where the games differ in kind. */
export const gameKinds = {
  questions: "Questions",
  answerSeconds: "Time to answer",
  otherKind: "not for this game",
  ticksByGame: "Each game takes the ticked packs that suit it, or else its usual ones.",
  needsSight: "Leave it out if anyone plays by screen reader.",
  alwaysTalks: (game: string) => `${game} always has a talk.`,
};
