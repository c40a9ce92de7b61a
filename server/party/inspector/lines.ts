import { LINE_COUNTS, type Topic } from "../../../common/protocol/remarks.ts";
import { numberOf } from "../../rules/chance.ts";
import { casesPlayed } from "../night.ts";
import type { Party } from "../party.ts";
import type { Memory } from "./memory.ts";

// Which of a topic's lines comes next. They go round in order, so the party's chance is never drawn on.

const FREE_PLAY_SHIFT = 8;
/** A topic with fewer lines than this is too rare to save any for later. */
const RATIONED_FROM = 4;

/** How many of a topic's lines this shift may have used by now. They are spread, and one is kept for the last case. */
function rationOf(topic: Topic, { night, matchNumber, inspector, match }: Party): number {
  const lines = LINE_COUNTS[topic];
  const number = night ? night.played.length + 1 : matchNumber - inspector.matchesBeforeShift;
  const share = number / (night?.cases ?? FREE_PLAY_SHIFT);
  if (!match || lines < RATIONED_FROM || share >= 1) return lines;
  return Math.min(lines - 1, Math.ceil(lines * share) + 1);
}

/** Undefined if the topic is used up. A rule is explained only once. */
export function nextVariant(topic: Topic, party: Party): number | undefined {
  const { said, saidBeforeShift } = party.inspector;
  const ever = said[topic] ?? 0;
  const used = topic.startsWith("rules-") ? ever : ever - (saidBeforeShift[topic] ?? 0);
  if (used >= rationOf(topic, party)) return undefined;
  // Each party starts somewhere else.
  const first = numberOf(party.code + topic);
  return (first + ever) % LINE_COUNTS[topic];
}

function beginsShift(before: Party, { night, matchNumber, inspector }: Party): boolean {
  if (!night) return before.night !== undefined || matchNumber - inspector.matchesBeforeShift > FREE_PLAY_SHIFT;
  const isReplay = before.night !== undefined && casesPlayed(before).length === 0;
  return night.played.length === 0 && !isReplay;
}

/** For a party that has just been dealt a new match. */
export function withNewMatch(memory: Memory, before: Party, party: Party): Memory {
  return {
    ...memory,
    planned: [],
    covered: [],
    newcomerId: "",
    ...(memory.last && { cutOffAt: memory.last.at }),
    ...(beginsShift(before, party) && { saidBeforeShift: memory.said, matchesBeforeShift: before.matchNumber }),
    ...(before.night && { matchesBeforeFreePlay: before.matchNumber }),
  };
}
