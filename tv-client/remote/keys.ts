import { cycled } from "../../common/cycle.ts";
import { strikePage } from "../../common/present/moderation.ts";
import { isBetweenMatches, isTitleShowing } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { keepAwake } from "../../common/ui/keep-awake.ts";
import { isSettling, settle } from "../../common/ui/settle.ts";
import { caster } from "../cast/ends.ts";
import type { Session } from "../session.ts";
import { speaker } from "../sound/speaker.ts";
import { lengthsOffered } from "../widgets/programme.ts";
import { declarePage } from "./declare.ts";
import { toggleFullScreen } from "./display.ts";
import { moveFocus, wrapFocus } from "./focus.ts";
import { openInvite } from "./invite.ts";
import type { Menu } from "./menu.tsx";
import { isLatePress, keyPrompt, nextStep } from "./next-step.ts";
import { pagesBehind } from "./page.ts";
import { changeVolume, helpPage, hostPage, mainPage } from "./pages.ts";

type Keys = Record<string, () => unknown>;

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const BACK_KEYS = ["backspace", "goback", "browserback", "xf86back"];
const ONCE_A_PRESS = [" ", "enter", "p", "mediaplaypause", "m", "f", "b", "c"];

/** To the keys, the whole show is one control, whose meaning is the party's step and the screen that shows it. */
const show = document.getElementById("show");

/** Stands for the P key, which waits only after the game was paused or resumed. */
const pauseKey = document.body.appendChild(Object.assign(document.createElement("span"), { hidden: true }));
let wasPaused: boolean | undefined;

export function aimKeysAt({ code, step, paused, titleAt, night, podium }: PartyView): void {
  show?.setAttribute("data-meaning", [code, step, titleAt, night.standingsAt, podium].join(" "));
  if (wasPaused === !paused) settle(pauseKey);
  wasPaused = paused;
}

const each = (keys: string[], handle: () => unknown): Keys => Object.fromEntries(keys.map((key) => [key, handle]));
const onceSettled = (handle: () => unknown) => (): unknown => isSettling(show) || handle();

export function openMain(session: Session, menu: Menu): void {
  menu.open(() => session.view && mainPage(session, session.view));
}

/** Does what the menu's control would, so a key asks first wherever the menu does. */
export function moveOn(session: Session, menu: Menu, view: PartyView): unknown {
  if (isLatePress(view, session.now())) return undefined;
  if (session.isHost && declarePage(view)) return menu.open(() => session.view && declarePage(session.view));
  const step = nextStep(view, session.now());
  if (!step?.warning || !session.isHost) {
    // A second press can come before the answer to this one, and would be refused in front of everyone.
    if (show) settle(show);
    // With no such control, the server's refusal says why.
    return session.act(step?.name ?? "skip", step?.fields ?? {});
  }
  return menu.open(() => {
    const present = session.view && nextStep(session.view, session.now());
    return present?.id === step.id ? pagesBehind(present)[0] : null;
  });
}

function skipIntroduction(session: Session, view: PartyView): unknown {
  if (isTitleShowing(view, session.now())) return session.act("skipTitle", {});
  return view.howTo && !isLatePress(view, session.now()) && session.act("skipHowTo", {});
}

function inShow(session: Session, menu: Menu, view: PartyView): Keys {
  const open = (): void => openMain(session, menu);
  const now = session.now();
  const enterMovesOn = isBetweenMatches(view) || keyPrompt(view, now) !== "" || isLatePress(view, now);
  return {
    enter: onceSettled(enterMovesOn && session.isHost ? () => moveOn(session, menu, view) : open),
    " ": onceSettled(() => moveOn(session, menu, view)),
    n: () =>
      view.phase === "lobby" && session.act("configure", { cases: cycled(lengthsOffered(view), view.settings.cases) }),
    "?": () => menu.open(() => session.view && helpPage(session, session.view)),
    h: session.isHost ? () => menu.open(() => session.view && hostPage(session.view)) : open,
    x: () => session.isHost && menu.open(() => session.view && strikePage(session.view)),
    i: () => openInvite(session, menu),
    b: () => session.act("addBot", {}),
    m: () => speaker.setMuted(!speaker.isMuted),
    "-": () => changeVolume(speaker.volume - 10),
    f: toggleFullScreen,
    c: () => caster.start(),
    ...each(["+", "="], () => changeVolume(speaker.volume + 10)),
    ...each(["p", "mediaplaypause"], () => isSettling(pauseKey) || session.act("pause", { paused: !view.paused })),
    ...each(
      ["escape", ...BACK_KEYS],
      onceSettled(() => skipIntroduction(session, view)),
    ),
    ...each(Object.keys(ARROWS), open),
  };
}

function inMenu(menu: Menu, key: string): (() => void) | undefined {
  const arrow = ARROWS[key];
  if (arrow) return () => moveFocus(...arrow);
  if (key === "escape") return () => menu.close();
  return BACK_KEYS.includes(key) ? () => menu.back() : undefined;
}

/** Keys that are typed into a field, scroll a list or press what has the focus are not the remote's. Up and down lead out at the ends. */
function belongsToPage({ target, key, repeat }: KeyboardEvent): boolean {
  if (target instanceof HTMLAnchorElement) return key === "Enter";
  if (target instanceof HTMLButtonElement) return !repeat && (key === "Enter" || key === " ");
  const [isUp, isDown] = [key === "ArrowUp", key === "ArrowDown"];
  if (target instanceof HTMLUListElement)
    return isUp ? target.scrollTop > 0 : isDown && target.scrollTop + target.clientHeight < target.scrollHeight - 1;
  if (target instanceof HTMLTextAreaElement && (isUp || isDown))
    return isUp ? target.selectionStart > 0 : target.selectionEnd < target.value.length;
  const isField =
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");
  return isField && (key.length === 1 || ["Backspace", "Enter", "ArrowLeft", "ArrowRight"].includes(key));
}

function onGesture(): void {
  speaker.wake();
  keepAwake();
}

export function listenToRemote(session: Session, menu: Menu, shown: () => PartyView | undefined): void {
  addEventListener("keydown", (event) => {
    onGesture();
    const view = shown();
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || belongsToPage(event)) return;
    const key = event.key.toLowerCase();
    if (key === "tab" && menu.isOpen && wrapFocus(event.shiftKey)) return event.preventDefault();
    // A key that is held down would skip turn after turn, or turn something on and off.
    if (event.repeat && ONCE_A_PRESS.includes(key)) return event.preventDefault();
    const handle = menu.isOpen ? inMenu(menu, key) : view && inShow(session, menu, view)[key];
    if (!handle) return;
    event.preventDefault();
    handle();
  });
  addEventListener("click", onGesture, true);
  show?.addEventListener("click", () => shown() && openMain(session, menu));
}
