import { inTime } from "./patience.ts";

export const PLAYERS = 7;
/** The players' phones and a TV. */
export const SCREENS = PLAYERS + 1;
/** A clue and a ballot from each player. */
export const ACTIONS_PER_MATCH = 2 * PLAYERS;

/** None is in a pack, since a clue that holds the secret word is refused. */
const CLUES = ["shinier", "enormous", "antiquated", "costly", "noisier", "dryish", "sturdy"];

export interface Screen {
  bytesRead(): number;
}

/** One room's screens, each of which calls `heard` after every update. */
export abstract class Table<Own extends Screen = Screen> {
  screens: Own[] = [];
  /** Clues and ballots so far. */
  actions = 0;
  /** Those, and whatever else the game needed. */
  moves = 0;
  private onUpdate: { hear(screen: Own): void } | undefined;

  /** Whatever the game needs before its next clue or ballot. */
  abstract prepare(): Promise<void>;
  /** Sends that clue or ballot, and gives how long each of the other screens took to show it. */
  abstract tap(): Promise<number[]>;

  protected heard(screen: Own): void {
    this.onUpdate?.hear(screen);
  }

  protected screenAt(index: number): Own {
    const screen = this.screens[index];
    if (!screen) throw new RangeError(`There is no screen ${index}.`);
    return screen;
  }

  /** The next clue or ballot, by place in the speaking order. Everyone accuses the first speaker, who accuses the second. */
  protected nextAction(): { place: number; text?: string; suspect: number } {
    const turn = this.actions++ % ACTIONS_PER_MATCH;
    const place = turn % PLAYERS;
    return { place, text: CLUES[turn], suspect: place === 0 ? 1 : 0 };
  }

  /** Makes a move, and waits until every screen shows it. */
  protected async move(actor: Own, send: () => unknown, isShown: (screen: Own) => boolean): Promise<number[]> {
    this.moves += 1;
    const waiting = new Set(this.screens);
    const delays: number[] = [];
    const tappedAt = performance.now();
    const shown = new Promise((resolve) => {
      const hear = (screen: Own): void => {
        if (!isShown(screen) || !waiting.delete(screen)) return;
        if (screen !== actor) delays.push(performance.now() - tappedAt);
        if (waiting.size === 0) resolve(delays);
      };
      this.onUpdate = { hear };
    });
    await inTime(Promise.all([send(), shown]), "an update to reach every screen");
    return delays;
  }
}
