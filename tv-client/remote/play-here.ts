import { PLAY_HERE_WINDOW, playHereCode } from "../../common/link/play-here.ts";
import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { leaveFocus } from "./focus.ts";

/** A controller in a small window, for someone with no phone. False if the browser blocked it. */
export function playHere(code: string, isCodeHidden = false): boolean {
  playHereCode.write(code);
  return open(isCodeHidden ? "/" : `/${code}`, PLAY_HERE_WINDOW, "popup,width=400,height=780") !== null;
}

const link = document.createElement("a");
link.className = "play-here";
link.target = PLAY_HERE_WINDOW;

/** The lobby has it as a link. The menu has it at any time. */
export function offerPlayHere(view: PartyView): void {
  if (view.phase !== "lobby" || view.guards.codeHidden) return link.remove();
  link.href = `/${view.code}`;
  if (link.textContent !== text.tv.playHere) link.textContent = text.tv.playHere;
  if (!link.isConnected) document.querySelector("main")?.append(link);
}

link.addEventListener("mousedown", leaveFocus);
link.addEventListener("click", (event) => {
  // If the small window is blocked, the link opens as a tab.
  if (playHere(link.pathname.slice(1))) event.preventDefault();
});
