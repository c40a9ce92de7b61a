/** His lines are in remarks.ts, which is loaded apart. */
export const inspector = {
  says: (line: string) => `The Inspector: ${line}`,
  readAloud: "Read aloud",
};
