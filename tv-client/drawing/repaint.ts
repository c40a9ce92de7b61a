import Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { damageBetween, overlaps, type Box, type Placed } from "./damage.ts";
import { brushOf, type Brush } from "./picture.ts";

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

interface Sprite extends Placed {
  image: HTMLCanvasElement | HTMLImageElement;
  pose: [...Matrix, alpha: number];
}

const isNear = (value: number, to: number): boolean => Math.abs(value - to) < 1e-4;

function within([a, b, c, d, e, f]: Matrix, thing: Phaser.GameObjects.Components.Transform): Matrix {
  const { x, y, rotation, scaleX, scaleY } = thing;
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return [
    (a * cos + c * sin) * scaleX,
    (b * cos + d * sin) * scaleX,
    (c * cos - a * sin) * scaleY,
    (d * cos - b * sin) * scaleY,
    a * x + c * y + e,
    b * x + d * y + f,
  ];
}

function spriteOf(owner: Phaser.GameObjects.Image, [a, b, c, d, x, y]: Matrix, alpha: number): Sprite | null {
  const { image } = owner.frame.source;
  if (!(image instanceof HTMLCanvasElement || image instanceof HTMLImageElement)) return null;
  const { width, height, displayOriginX, displayOriginY } = owner;
  const [e, f] = [x - a * displayOriginX - c * displayOriginY, y - b * displayOriginX - d * displayOriginY];
  // On whole pixels a picture is copied and not resampled, which is sharper and many times quicker.
  const isUpright = isNear(a, 1) && isNear(b, 0) && isNear(c, 0) && isNear(d, 1);
  const box = {
    left: Math.floor(e + Math.min(0, a * width) + Math.min(0, c * height)) - 1,
    top: Math.floor(f + Math.min(0, b * width) + Math.min(0, d * height)) - 1,
    right: Math.ceil(e + Math.max(0, a * width) + Math.max(0, c * height)) + 1,
    bottom: Math.ceil(f + Math.max(0, b * width) + Math.max(0, d * height)) + 1,
  };
  return {
    owner,
    image,
    box,
    pose: isUpright ? [1, 0, 0, 1, Math.round(e), Math.round(f), alpha] : [a, b, c, d, e, f, alpha],
  };
}

function collect(things: Phaser.GameObjects.GameObject[], matrix: Matrix, alpha: number, sprites: Sprite[]): void {
  for (const thing of things) {
    const isGroup = thing instanceof Phaser.GameObjects.Container;
    if (!isGroup && !(thing instanceof Phaser.GameObjects.Image)) throw new Error(`A ${thing.type} cannot be drawn.`);
    if (!thing.visible || thing.alpha === 0 || thing.scaleX === 0) continue;
    if (isGroup) collect(thing.list, within(matrix, thing), alpha * thing.alpha, sprites);
    const sprite = !isGroup && spriteOf(thing, within(matrix, thing), alpha * thing.alpha);
    if (sprite) sprites.push(sprite);
  }
}

function paint(brush: Brush, area: Box, sprites: Sprite[]): void {
  brush.save();
  brush.beginPath();
  brush.rect(area.left, area.top, area.right - area.left, area.bottom - area.top);
  brush.clip();
  brush.fillStyle = PALETTE.ink;
  brush.fillRect(0, 0, brush.canvas.width, brush.canvas.height);
  for (const { image, pose, box } of sprites) {
    if (!overlaps(box, area)) continue;
    const [a, b, c, d, e, f, alpha] = pose;
    brush.setTransform(a, b, c, d, e, f);
    brush.globalAlpha = alpha;
    brush.drawImage(image, 0, 0);
  }
  brush.restore();
}

/**
 * Phaser paints the whole canvas every frame, which a TV with no GPU cannot keep up with. This paints its scenes only
 * where they have changed. It knows groups and images, and no other kind of game object.
 */
export function repaintOnlyChanges(game: Phaser.Game): void {
  const { canvas } = game;
  const brush = brushOf(canvas);
  let shown: Sprite[] | null = null;
  let sprites: Sprite[] = [];
  game.renderer.render = (_scene, things, { matrixCombined: { a, b, c, d, e, f } }): void =>
    collect(things, [a, b, c, d, e, f], 1, sprites);
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    const whole = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
    for (const area of shown ? damageBetween(shown, sprites) : [whole]) paint(brush, area, sprites);
    [shown, sprites] = [sprites, []];
  });
  // A new size wipes the canvas.
  game.scale.on(Phaser.Scale.Events.RESIZE, () => (shown = null));
}
