import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";

const link = document.createElement("a");
link.className = "play-here";
link.target = "controller";
link.addEventListener("click", (event) => {
  // If the small window is blocked, the link opens as a tab.
  if (open(link.href, link.target, "popup,width=400,height=780")) event.preventDefault();
});

/** A controller in a small window, for someone with no phone. */
export function offerPlayHere(view: PartyView): void {
  if (view.phase !== "lobby" || view.guards.codeHidden) return link.remove();
  link.href = `/${view.code}`;
  if (link.textContent !== text.tv.playHere) link.textContent = text.tv.playHere;
  if (!link.isConnected) document.querySelector("main")?.append(link);
}
