import type { inspector as english } from "../en/inspector.ts";

export const inspector: typeof english = {
  says: (line) => `El Inspector: ${line}`,
  readAloud: "Leer en voz alta",
};
