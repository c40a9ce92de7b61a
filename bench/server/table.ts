import { inTime } from "./patience.ts";

export const PLAYERS = 7;
/** The players' phones and a TV. */
export const SCREENS = PLAYERS + 1;
/** A clue and a ballot from each player. */
export const ACTIONS_PER_MATCH = 2 * PLAYERS;

/** None is in a pack, since a clue that holds the secret word is refused. */
const CLUES = ["shinier", "enormous", "antiquated", "costly", "noisier", "dryish", "sturdy"];

/** One room's screens. Each has `bytesRead()`, and calls `heard` after every update. */
export class Table {
  screens = [];
  /** Clues and ballots so far. */
  actions = 0;
  /** Those, and whatever else the game needed. */
  moves = 0;
  heard = (_screen) => {};

  /** The next clue or ballot, by place in the speaking order. Everyone accuses the first speaker, who accuses the second. */
  nextAction() {
    const turn = this.actions++ % ACTIONS_PER_MATCH;
    const place = turn % PLAYERS;
    return turn < PLAYERS ? { place, text: CLUES[place] } : { place, suspect: place === 0 ? 1 : 0 };
  }

  /** Makes a move, and waits until every screen shows it. Gives how long each of the other screens took. */
  async move(actor, send, isShown) {
    this.moves += 1;
    const waiting = new Set(this.screens);
    const delays = [];
    const tappedAt = performance.now();
    const shown = new Promise((resolve) => {
      this.heard = (screen) => {
        if (!isShown(screen) || !waiting.delete(screen)) return;
        if (screen !== actor) delays.push(performance.now() - tappedAt);
        if (waiting.size === 0) resolve(delays);
      };
    });
    await inTime(Promise.all([send(), shown]), "an update to reach every screen");
    return delays;
  }
}
