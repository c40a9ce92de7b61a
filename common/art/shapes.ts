import { PALETTE } from "./palette.ts";

/** One SVG path. The TV paints these on a canvas and the phone puts them in an <svg>, so both draw the same cast. */
export interface Shape {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

export function inked(d: string, fill: string, width = 5): Shape {
  return { d, fill, stroke: PALETTE.ink, width };
}

export function line(d: string, width: number, stroke: string = PALETTE.ink): Shape {
  return { d, stroke, width };
}

/** A thick line with an ink outline, such as a sleeve or a bar. */
export function tube(d: string, width: number, colour: string): Shape[] {
  return [line(d, width + 10), line(d, width, colour)];
}

export function ellipse(x: number, y: number, rx: number, ry: number = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

export function box(x: number, y: number, width: number, height: number, r = 0): string {
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}

/** Draws a part on the right, where `side` is 1, and again on the left, where it is -1. */
export function bothSides(part: (side: number) => Shape[]): Shape[] {
  return [...part(1), ...part(-1)];
}

/** About (0, `y`), with a point at the top. */
export function star(points: number, outer: number, inner: number, y = 0, stretch = 1): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [radius, angle] = [index % 2 === 0 ? outer : inner, (index * Math.PI) / points];
    return `${radius * Math.sin(angle) * stretch} ${y - radius * Math.cos(angle)}`;
  });
  return `M${corners.join("L")}Z`;
}
