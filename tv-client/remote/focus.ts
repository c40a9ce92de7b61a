import { meaningOf, settle, wake } from "../../common/ui/settle.ts";

// Where a remote's arrows and OK are aimed.

const STOPS =
  "[role=dialog] button:enabled, [role=dialog] input, [role=dialog] select, [role=dialog] textarea, [role=dialog] [tabindex]";

/** Kept for when the focused control goes. */
let last: { meaning: string; box: DOMRect } | undefined;

const stops = (): HTMLElement[] => Array.from(document.querySelectorAll<HTMLElement>(STOPS));
const focused = (): HTMLElement | undefined => stops().find((stop) => stop === document.activeElement);

function focus(stop: HTMLElement | undefined): void {
  stop?.focus({ preventScroll: true });
  stop?.scrollIntoView({ block: "nearest" });
  noteFocus();
}

export function noteFocus(): void {
  const stop = focused();
  if (stop) last = { meaning: meaningOf(stop), box: stop.getBoundingClientRect() };
}

export function focusedMeaning(): string {
  return last?.meaning ?? "";
}

function nearest(distanceTo: (box: DOMRect) => number): HTMLElement | undefined {
  let [best, least]: [HTMLElement | undefined, number] = [undefined, Infinity];
  for (const stop of stops()) {
    const distance = distanceTo(stop.getBoundingClientRect());
    if (distance < least) [best, least] = [stop, distance];
  }
  return best;
}

/** On a page that has just opened: the control that means this, or else the chosen card, or else the first. */
export function focusFirst(meaning?: string): void {
  focus(
    stops().find((stop) => meaningOf(stop) === meaning) ??
      stops().find((stop) => stop.matches("[aria-pressed=true]")) ??
      stops()[0],
  );
}

/** After the page has changed: the same control, or else one that asks to be next, or else the nearest to where it was. */
export function keepFocus(): void {
  if (focused() || !last) return noteFocus();
  const { meaning, box } = last;
  const same = stops().find((stop) => meaningOf(stop) === meaning);
  const heir =
    same ??
    stops().find((stop) => stop.hasAttribute("data-heir")) ??
    nearest(({ left, top }) => Math.hypot(left - box.left, top - box.top));
  if (heir && !same) settle(heir);
  focus(heir);
}

/** Takes Tab round from one end of the menu to the other, and not to the buttons behind it. False if it is at no end. */
export function wrapFocus(isBackwards: boolean): boolean {
  const all = isBackwards ? stops().toReversed() : stops();
  if (all[all.length - 1] !== document.activeElement) return false;
  focus(all[0]);
  return true;
}

type Span = [start: number, end: number];

/** A box's extent along an arrow's direction, and across it. */
function spans({ left, right, top, bottom }: DOMRect, across: number, down: number): [Span, Span] {
  const along: Span = across ? [left, right] : [top, bottom];
  return [across + down > 0 ? along : [-along[1], -along[0]], across ? [top, bottom] : [left, right]];
}

/** To the nearest control that way, with those in line before those to one side. */
export function moveFocus(across: number, down: number): void {
  const from = focused()?.getBoundingClientRect();
  if (!from) return keepFocus();
  const [[, front], [start, end]] = spans(from, across, down);
  const target = nearest((box) => {
    const [[back], [otherStart, otherEnd]] = spans(box, across, down);
    const aside = Math.max(0, otherStart - end, start - otherEnd);
    if (back < front - 1 || (across !== 0 && aside > from.height)) return Infinity;
    return back - front + (across ? aside * 100 : aside / 100) + Math.abs(otherStart - start) / 1000;
  });
  // Whoever steers to a control has seen it.
  if (target) wake(target);
  focus(target);
}

/** For a control outside the menu. Had it the focus after a click, it would take Enter and Space from the game. */
export function leaveFocus(event: Event): void {
  event.preventDefault();
}
