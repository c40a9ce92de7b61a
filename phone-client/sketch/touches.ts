import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../../common/protocol/points.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { Turn } from "./turn.ts";

/** In CSS pixels. An iPhone gives a firm thumb about 80. */
const PALM_WIDTH = 110;
/** What a browser would otherwise make of a long press, a drag or a pinch. Safari heeds `touch-action` only in part. */
const GESTURES = ["touchstart", "touchmove", "gesturestart", "contextmenu", "selectstart", "dragstart"];

const isPalm = ({ width, height }: PointerEvent): boolean => Math.min(width, height) > PALM_WIDTH;

function pointOf({ clientX, clientY }: PointerEvent, { left, top, width, height }: DOMRect): Point {
  return { x: ((clientX - left) / width) * LIMITS.sheet.width, y: ((clientY - top) / height) * LIMITS.sheet.height };
}

function listen(paper: HTMLElement, turn: Turn, signal: AbortSignal): void {
  let place = paper.getBoundingClientRect();
  const lift = (): void => turn.draw((pen) => pen.lift());

  /** If the sheet has moved under the finger, as when the phone is turned, the line would leap. */
  function measure(): void {
    const before = place;
    place = paper.getBoundingClientRect();
    if (place.x !== before.x || place.y !== before.y || place.width !== before.width) lift();
  }

  function down(event: PointerEvent): void {
    if (event.button !== 0 || isPalm(event)) return;
    measure();
    paper.setPointerCapture(event.pointerId);
    turn.draw((pen) => pen.down(event.pointerId, pointOf(event, place)));
  }

  function move(event: PointerEvent): void {
    if (!paper.hasPointerCapture(event.pointerId)) return;
    measure();
    // Only a secure page is told of the points between frames.
    const steps = event.getCoalescedEvents?.() ?? [];
    turn.draw((pen) => {
      if (isPalm(event)) pen.cancel(event.pointerId);
      for (const step of [...steps, event]) pen.move(event.pointerId, pointOf(step, place));
    });
  }

  paper.addEventListener("pointerdown", down, { signal });
  paper.addEventListener("pointermove", move, { signal });
  paper.addEventListener("pointerup", ({ pointerId }) => turn.draw((pen) => pen.up(pointerId)), { signal });
  for (const name of ["pointercancel", "lostpointercapture"] as const)
    paper.addEventListener(name, ({ pointerId }) => turn.draw((pen) => pen.cancel(pointerId)), { signal });
  for (const name of GESTURES)
    paper.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { signal, passive: false });
  signal.addEventListener("abort", lift);
}

/** Hands the pen whatever touches the paper, and holds the page still meanwhile. */
export function useTouches(paper: RefObject<HTMLElement | null>, turn: Turn): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    document.documentElement.classList.add("has-pad");
    if (paper.current) listen(paper.current, turn, listening.signal);
    return () => {
      listening.abort();
      document.documentElement.classList.remove("has-pad");
    };
  }, [turn]);
}
