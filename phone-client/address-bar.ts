import { PLAY_HERE_WINDOW, playHereCode } from "../common/link/play-here.ts";
import { readCode } from "../common/protocol/room-code.ts";
import type { PartyView } from "../common/protocol/view.ts";

/** The host may hide the code while this window is open, so its address and its form never have it. */
export const IS_BESIDE_TV = window.name === PLAY_HERE_WINDOW;

let tucked = IS_BESIDE_TV ? playHereCode.read() : "";

export const codeInAddress = (): string => readCode(location.pathname) || tucked;

/** So that a reload comes back to this party. */
export function keepInAddress(code: string): void {
  if (IS_BESIDE_TV) playHereCode.write((tucked = code));
  history.replaceState(null, "", IS_BESIDE_TV ? "/" : `/${code}`);
}

/** A real phone is not on the stream, and shows the code even then. */
export const isCodeConcealed = ({ guards }: PartyView): boolean => IS_BESIDE_TV && guards.codeHidden;

export const shownCode = (view: PartyView): string => (isCodeConcealed(view) ? "" : view.code);
