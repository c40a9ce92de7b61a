import Phaser from "phaser";
import { WIDTH } from "./screen.ts";

export type Brush = CanvasRenderingContext2D;
export type Paint = (brush: Brush) => void;

/** The area that a painting covers, around the point where its picture is placed. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function around(width: number, height: number = width): Frame {
  return { left: -width / 2, top: -height / 2, width, height };
}

export function brushOf(canvas: HTMLCanvasElement): Brush {
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser has no canvas to draw on.");
  return brush;
}

/** The canvas's pixels for each pixel of the layout. */
export function densityOf(scene: Phaser.Scene): number {
  return scene.scale.width / WIDTH;
}

/** The whole pixels that a frame covers once it is turned and scaled. */
function pixelsOf({ left, top, width, height }: Frame, radians: number, density: number): Frame {
  const corners = [left, left + width].flatMap((x) =>
    [top, top + height].map((y) => Phaser.Math.Rotate({ x: x * density, y: y * density }, radians)),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const from = { left: Math.floor(Math.min(...xs)), top: Math.floor(Math.min(...ys)) };
  return {
    ...from,
    width: Math.max(1, Math.ceil(Math.max(...xs)) - from.left),
    height: Math.max(1, Math.ceil(Math.max(...ys)) - from.top),
  };
}

let texturesMade = 0;

/** Paints a texture at the screen's own density. Whoever asks for it removes it. */
export function paintTexture(
  scene: Phaser.Scene,
  frame: Frame,
  paint: Paint,
  degrees = 0,
): { key: string; pixels: Frame } {
  const [density, radians] = [densityOf(scene), Phaser.Math.DegToRad(degrees)];
  const pixels = pixelsOf(frame, radians, density);
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels.width, height: pixels.height });
  const brush = brushOf(canvas);
  brush.setTransform(density, 0, 0, density, -pixels.left, -pixels.top);
  brush.rotate(radians);
  brush.lineJoin = brush.lineCap = "round";
  paint(brush);
  const key = `picture-${++texturesMade}`;
  // Not addCanvas, which reads every pixel back.
  scene.textures.create(key, canvas)?.add("__BASE", 0, 0, 0, canvas.width, canvas.height);
  return { key, pixels };
}

/** An image that is painted just before it first shows, and whose texture goes when it does. To turn or scale one, group it. */
export class Picture extends Phaser.GameObjects.Image {
  private readonly area: Frame;
  private readonly paint: Paint;
  private baked: { key: string; lean: number } | null = null;

  constructor(scene: Phaser.Scene, area: Frame, paint: Paint) {
    super(scene, 0, 0, "__DEFAULT");
    this.area = area;
    this.paint = paint;
    this.setScale(1 / densityOf(scene));
    this.once(Phaser.GameObjects.Events.DESTROY, () => this.baked && scene.textures.remove(this.baked.key));
  }

  /** Paints it again on the canvas that it has, for a picture that changes often within one frame of fixed size. */
  repaint(): void {
    const canvas = this.texture.getSourceImage();
    if (!this.baked || !(canvas instanceof HTMLCanvasElement)) return;
    const brush = brushOf(canvas);
    brush.save();
    brush.setTransform(1, 0, 0, 1, 0, 0);
    brush.clearRect(0, 0, canvas.width, canvas.height);
    brush.restore();
    this.paint(brush);
  }

  /** Adds to what is there. Its own painting must from now on include the same, since it may be painted afresh. */
  paintOver(paint: Paint): void {
    const canvas = this.texture.getSourceImage();
    if (this.baked && canvas instanceof HTMLCanvasElement) paint(brushOf(canvas));
  }

  /** Paints in the lean of the groups around it and turns back by as much, so that at rest it is drawn upright. */
  bake(lean: number): void {
    const old = this.baked;
    if (old?.lean === lean) return;
    const { key, pixels } = paintTexture(this.scene, this.area, this.paint, lean);
    this.setTexture(key).setDisplayOrigin(-pixels.left, -pixels.top).setAngle(-lean);
    if (old) this.scene.textures.remove(old.key);
    this.baked = { key, lean };
  }
}
