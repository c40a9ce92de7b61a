import type { inspector as english } from "../en/inspector.ts";

export const inspector: typeof english = {
  says: (line) => `Der Inspektor: ${line}`,
  readAloud: "Vorlesen",
};
