import type { Topic } from "../../../common/protocol/remarks.ts";

/** Something true that he could say. */
export interface Idea {
  topic: Topic;
  seatId?: string;
  otherId?: string;
  count?: number;
}

/** What a condition that failed leaves in a list. */
export type Maybe<Thing> = Thing | false | undefined | null | "";

/** Something that is worth one remark, for as long as it is offered. */
export interface Occasion {
  /** Unique within a match. */
  id: string;
  /** Best first. He takes the first that has a line left. */
  ideas: Maybe<Idea>[];
  /** How long it must have lasted, in milliseconds. */
  after?: number;
  /** He lets it go rather than be later than this. */
  within?: number;
  /** The time by which he must have begun. */
  by?: number;
}

export function about(topic: Topic, seatId?: string, otherId?: string): Idea {
  return { topic, seatId, otherId };
}

/** The one item, if there is exactly one. */
export function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
