import Phaser from "phaser";
import type { Shape } from "../../common/art/shapes.ts";
import { paintAt } from "./paint.ts";
import { densityOf, paintTexture } from "./picture.ts";

export type Emitter = Phaser.GameObjects.Particles.ParticleEmitter;

/**
 * An emitter whose particles are these drawings, each centred in a square of `size`. They are its frames, by number,
 * because the Canvas renderer cannot tint.
 */
export function particles(
  scene: Phaser.Scene,
  drawings: Shape[][],
  { size, scale = 1, origin = 0 }: { size: number; scale?: number; origin?: number },
  config: Phaser.Types.GameObjects.Particles.ParticleEmitterConfig,
): Emitter {
  const density = densityOf(scene);
  const cell = Math.ceil(size * density);
  const side = cell / density;
  const { key } = paintTexture(scene, { left: 0, top: 0, width: side * drawings.length, height: side }, (brush) =>
    drawings.forEach((shapes, index) =>
      paintAt(brush, side * (index + 0.5) - origin * scale, side / 2 - origin * scale, scale, shapes),
    ),
  );
  const frame = drawings.map((_, index) => index);
  for (const index of frame) scene.textures.get(key).add(index, 0, cell * index, 0, cell, cell);
  const emitter = scene.add.particles(0, 0, key, { frame, scale: 1 / density, ...config });
  return emitter.once(Phaser.GameObjects.Events.DESTROY, () => scene.textures.remove(key));
}
