import Phaser from "phaser";
import { isSlow } from "./frame-rate.ts";
import { Group } from "./group.ts";
import { densityOf, Picture } from "./picture.ts";

const { LINEAR, NEAREST } = Phaser.Textures.FilterMode;
const isNear = (value: number, to: number): boolean => Math.abs(value - to) < 1e-3;

function bakeAll(things: Phaser.GameObjects.GameObject[], lean: number, isAtRest: boolean): void {
  for (const thing of things) {
    if (thing instanceof Picture) {
      thing.bake(lean);
      // Copying pixels is sharper than blending them, and with no GPU many times quicker.
      thing.texture.setFilter(isAtRest || isSlow() ? NEAREST : LINEAR);
    } else if (thing instanceof Phaser.GameObjects.Layer) {
      bakeAll(thing.getChildren(), lean, isAtRest);
    } else if (thing instanceof Phaser.GameObjects.Container && thing.visible) {
      const own = thing instanceof Group ? thing.restingAngle : 0;
      const rests = isNear(thing.angle, own) && isNear(thing.scaleX, 1) && isNear(thing.scaleY, 1);
      bakeAll(thing.list, lean + own, isAtRest && rests);
    }
  }
}

/** Makes a scene's pictures ready for Phaser to draw. Any other kind of game object is left as it is. */
export function bakePictures(scene: Phaser.Scene): void {
  bakeAll(scene.children.list, 0, isNear(scene.cameras.main.zoom, densityOf(scene)));
}
