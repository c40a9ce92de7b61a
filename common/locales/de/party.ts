import type { party as english } from "../en/party.ts";
import { caseFile } from "./case-file.ts";
import { classroom } from "./classroom.ts";
import { gameKinds } from "./game-kinds.ts";
import { games } from "./games.ts";
import { host } from "./host.ts";
import { inspector } from "./inspector.ts";
import { invite } from "./invite.ts";
import { mediums } from "./mediums.ts";
import { night } from "./night.ts";
import { packs } from "./packs.ts";
import { phoneNight } from "./phone-night.ts";
import { phone } from "./phone.ts";
import { question } from "./question.ts";
import { race } from "./race.ts";
import { reasons } from "./reasons.ts";
import { shared } from "./shared.ts";
import { sharing } from "./sharing.ts";
import { sketch } from "./sketch.ts";
import { story } from "./story.ts";
import { words } from "./words.ts";
import { ways } from "./ways.ts";

export const party: typeof english = {
  ...games,
  ...host,
  ...night,
  ...shared,
  inspector,
  caseFile,
  classroom,
  gameKinds,
  invite,
  mediums,
  packs,
  phone,
  phoneNight,
  question,
  race,
  reasons,
  sharing,
  sketch,
  story,
  words,
  ways,
};
