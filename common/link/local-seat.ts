import { recall, remember } from "./storage.ts";

/** The seat that this browser plays, by which a TV page tells "Play on this computer" from a phone. */
export const localSeat = {
  read: (code: string): string => recall(`seat-id:${code}`),
  write: (code: string, seatId: string): void => remember(`seat-id:${code}`, seatId),
};
