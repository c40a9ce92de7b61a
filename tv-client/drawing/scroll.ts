/** One thing on a line that scrolls. */
export interface Span {
  left: number;
  width: number;
  isRightToLeft?: boolean;
}

const REST_MS = 2600;
const GLIDE_MS = 500;
/** Of the window, kept in sight from one stop to the next, so that a reader finds their place. */
const OVERLAP = 0.15;

/** Where a line rests so that each thing is seen: whole if the window is wide enough, and otherwise part by part. */
export function stopsOf(spans: Span[], window: number): number[] {
  const end = Math.max(window, ...spans.map(({ left, width }) => left + width)) - window;
  const stops: number[] = [];
  for (const { left, width, isRightToLeft } of spans) {
    const last = stops[stops.length - 1];
    if (last !== undefined && left >= last && left + width <= last + window) continue;
    const spare = Math.max(0, width - window);
    const steps = Math.ceil(spare / (window * (1 - OVERLAP)));
    const parts = Array.from({ length: steps + 1 }, (_, step) => left + (spare * step) / Math.max(1, steps));
    for (const part of isRightToLeft ? parts.toReversed() : parts) stops.push(Math.min(end, part));
  }
  return stops;
}

/** How far the line has moved after `ms`. Text that rests is easier to read than text that crawls. */
export function scrollAt(stops: number[], ms: number, cuts: boolean): number {
  const beat = Math.floor(ms / REST_MS);
  const [from = 0, to = 0] = [beat, beat + 1].map((at) => stops[at % stops.length]);
  const share = cuts ? 0 : Math.max(0, (ms % REST_MS) - (REST_MS - GLIDE_MS)) / GLIDE_MS;
  return from + ((to - from) * (1 - Math.cos(share * Math.PI))) / 2;
}
