// A control that has just appeared, changed meaning or slid under the thumb ignores input for a moment, so that a
// second press, or a late one, never acts on something that the person has not seen. It covers the whole page, and no
// control has to ask for it. Two attributes tune it:
//   data-meaning  what a press does, where the label says too little or changes for nothing
//   data-at-once  for a control that is harmless and must never wait

export const SETTLE_MS = 500;

const CONTROLS = "button:not([data-at-once]), [type=radio], [data-meaning]";

const timers = new WeakMap<Element, ReturnType<typeof setTimeout>>();
let meanings = new Map<Element, string>();
let lastTap: { x: number; y: number; at: number; control: Element } | undefined;

export function isSettling(control: Element | null): boolean {
  return control?.getAttribute("aria-disabled") === "true";
}

export function wake(control: Element): void {
  clearTimeout(timers.get(control));
  control.removeAttribute("aria-disabled");
}

export function settle(control: Element): void {
  clearTimeout(timers.get(control));
  control.setAttribute("aria-disabled", "true");
  timers.set(control, setTimeout(wake, SETTLE_MS, control));
}

export function meaningOf(control: Element): string {
  return control.getAttribute("data-meaning") ?? control.getAttribute("aria-label") ?? control.textContent ?? "";
}

/** Whatever a dialog covers counts as gone, and so as new when the dialog closes. */
function controlsInReach(): Map<Element, string> {
  const scope = document.querySelector("dialog[open], [role=dialog]") ?? document.body;
  return new Map(Array.from(scope.querySelectorAll(CONTROLS), (control) => [control, meaningOf(control)]));
}

function settleWhatChanged(): void {
  const before = meanings;
  meanings = controlsInReach();
  for (const [control, meaning] of meanings) if (before.get(control) !== meaning) settle(control);

  if (!lastTap || performance.now() - lastTap.at > SETTLE_MS) return;
  const underThumb = document.elementFromPoint(lastTap.x, lastTap.y)?.closest(CONTROLS);
  if (underThumb && underThumb !== lastTap.control) settle(underThumb);
}

function screenTap(event: MouseEvent): void {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control) return;
  if (isSettling(control)) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTap = { x: event.clientX, y: event.clientY, at: performance.now(), control };
}

/** What is on the page already stays awake. */
export function settleNewControls(): void {
  meanings = controlsInReach();
  new MutationObserver(settleWhatChanged).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["open", "aria-label", "data-meaning"],
  });
  addEventListener("click", screenTap, true);
}
