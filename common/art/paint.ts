import type { Shape } from "./shapes.ts";

type Brush = CanvasRenderingContext2D;

export function paintShapes(brush: Brush, shapes: Shape[]): void {
  for (const { d, fill, stroke, width = 1 } of shapes) {
    const path = new Path2D(d);
    if (fill) {
      brush.fillStyle = fill;
      brush.fill(path);
    }
    if (stroke) {
      brush.strokeStyle = stroke;
      brush.lineWidth = width;
      brush.stroke(path);
    }
  }
}

/** Paints with the origin moved and scaled, and puts it back. */
export function paintAt(brush: Brush, x: number, y: number, scale: number, shapes: Shape[]): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, scale);
  paintShapes(brush, shapes);
  brush.restore();
}
