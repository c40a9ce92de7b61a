/** Everything is laid out for this size, and painted at whatever size the screen has. */
export const WIDTH = 1920;
export const HEIGHT = 1080;
export const MARGIN = 96;
export const RIGHT = WIDTH - MARGIN;
export const CENTRE = WIDTH / 2;
export const HEADER_HEIGHT = 208;
export const SMALLEST_TEXT = 30;

const DENSEST = 2;

/** Device pixels for each pixel of the layout, so that text is sharp from 720p to 4K. */
export function screenDensity(): number {
  const fit = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT) * devicePixelRatio;
  return Math.min(DENSEST, Math.max(0.25, fit));
}

/** What covers what within a scene. At one depth, later covers earlier. */
export const DEPTH = { backdrop: 0, beam: 1, suspects: 2, furniture: 3, cards: 4, header: 5, flying: 6 };
