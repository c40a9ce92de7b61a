import { readCode } from "../common/protocol/room-code.ts";
import type { PartyView } from "../common/protocol/view.ts";

const codeInPath = (): string => readCode(location.pathname.split("/")[2] ?? "");

/** The party that the page was opened for, if any. */
export function codeInAddress(): string | null {
  const tucked: unknown = history.state?.code;
  return codeInPath() || (typeof tucked === "string" ? tucked : null);
}

/** An invitation's link to watch. It only shows, even in the browser that started the party. */
export function isWatchLink(): boolean {
  return new URLSearchParams(location.search).has("watch");
}

/** A streamed window has its address bar on show. The history's entry keeps the code for a reload. */
export function hideCodeInAddress({ code, guards }: PartyView): void {
  if (guards.codeHidden && codeInPath() === code) history.replaceState({ code }, "", `/tv${location.search}`);
}
