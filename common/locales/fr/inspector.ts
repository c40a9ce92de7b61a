import type { inspector as english } from "../en/inspector.ts";

export const inspector: typeof english = {
  says: (line) => `L’Inspecteur : ${line}`,
  readAloud: "Lecture à voix haute",
};
