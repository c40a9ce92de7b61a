import { recall, remember } from "../common/link/storage.ts";

interface Kept {
  read(code: string): string;
  /** "" forgets. */
  write(code: string, value: string): void;
}

function underKey(key: string): Kept {
  return { read: (code) => recall(`${key}:${code}`), write: (code, value) => remember(`${key}:${code}`, value) };
}

/** What this browser remembers of each party, by its code. */
export const kept = {
  token: underKey("seat"),
  watching: underKey("audience"),
  /** "seat" or "request": what the token had when last seen, which says what happened if it has nothing now. */
  held: underKey("held"),
  /** The token of a seat request that was cancelled, until the server has heard so. */
  cancelled: underKey("cancelled"),
};
