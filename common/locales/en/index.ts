import { games } from "./games.ts";
import { host } from "./host.ts";
import { packProblems } from "./pack-problems.ts";
import { packs } from "./packs.ts";
import { phone } from "./phone.ts";
import { problems } from "./problems.ts";
import { story } from "./story.ts";
import { shared } from "./shared.ts";
import { tv } from "./tv.ts";

export const en = { ...games, ...shared, ...host, problems, packs, packProblems, story, phone, tv };
