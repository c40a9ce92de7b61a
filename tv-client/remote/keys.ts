import { isBetweenMatches } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import type { Session } from "../session.ts";
import { speaker } from "../sound/speaker.ts";
import { keepAwake, toggleFullScreen } from "./display.ts";
import { menu } from "./menu.ts";
import { changeVolume, hostPage, mainPage, openPage } from "./pages.ts";

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const BACK_KEYS = ["escape", "backspace", "goback", "browserback", "xf86back"];

function shortcuts(session: Session, view: PartyView): Record<string, () => unknown> {
  const pause = (): unknown => session.act("pause", { paused: !view.paused });
  const skipHowTo = (): unknown => view.howTo && session.act("skipHowTo", {});
  return {
    enter: () => (isBetweenMatches(view) && session.isHost ? session.act("start", {}) : openPage(session, mainPage)),
    " ": () => session.act(isBetweenMatches(view) ? "start" : "skip", {}),
    p: pause,
    mediaplaypause: pause,
    h: () => openPage(session, session.isHost ? hostPage : mainPage),
    b: () => session.act("addBot", {}),
    m: () => speaker.setMuted(!speaker.isMuted),
    "+": () => changeVolume(speaker.volume + 10),
    "=": () => changeVolume(speaker.volume + 10),
    "-": () => changeVolume(speaker.volume - 10),
    f: toggleFullScreen,
    ...Object.fromEntries(BACK_KEYS.map((key) => [key, skipHowTo])),
    ...Object.fromEntries(Object.keys(ARROWS).map((key) => [key, () => openPage(session, mainPage)])),
  };
}

function inMenu(key: string): (() => void) | undefined {
  const arrow = ARROWS[key];
  if (arrow) return () => menu.move(...arrow);
  return BACK_KEYS.includes(key) ? () => menu.dismiss() : undefined;
}

/** Keys that are typed into a field, or that follow a link, are not the remote's. */
function belongsToPage({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLAnchorElement) return key === "Enter";
  return key !== "Escape" && (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement);
}

function onGesture(): void {
  speaker.wake();
  keepAwake();
}

export function listenToRemote(session: Session, shown: () => PartyView | undefined): void {
  addEventListener("keydown", (event) => {
    onGesture();
    const view = shown();
    if (event.ctrlKey || event.metaKey || event.altKey || belongsToPage(event)) return;
    const key = event.key.toLowerCase();
    // A key that is held down would skip turn after turn.
    if (event.repeat && (key === " " || key === "enter")) return event.preventDefault();
    const handle = menu.isOpen ? inMenu(key) : view && shortcuts(session, view)[key];
    if (!handle) return;
    event.preventDefault();
    handle();
  });
  addEventListener("click", onGesture);
  document.getElementById("stage")?.addEventListener("click", () => shown() && openPage(session, mainPage));
}
