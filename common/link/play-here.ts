import { recall, remember } from "./storage.ts";

/** The name of the window of "Play on this computer", by which its page knows that it may be streamed with the TV's. */
export const PLAY_HERE_WINDOW = "controller";

/** That window's party. It is kept here, since an address bar would show it. */
export const playHereCode = {
  read: (): string => recall("play-here"),
  write: (code: string): void => remember("play-here", code),
};
