/** The easel. */
export const tvSketch = {
  /** What the how-to-play draws. */
  example: "windmill",
  category: "Category",
  oneLineEach: "One line each. Someone doesn’t know the word",
  drawnBy: (name: string) => `Drawn by ${name}`,
  pointAtALine: "Whose line is odd? Point on your phone",
  whoseLine: "Whose line doesn’t belong?",
  whatIsIt: "So, what is it?",
};
