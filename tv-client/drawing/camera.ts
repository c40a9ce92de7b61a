import Phaser from "phaser";
import { densityOf } from "./picture.ts";
import { HEIGHT, WIDTH } from "./screen.ts";

const SHAKE = { ms: 220, pixels: 7 };

/** Has the camera show the whole layout, whatever size the canvas is. */
export function fitCamera(scene: Phaser.Scene): void {
  scene.cameras.main.setZoom(densityOf(scene)).centerOn(WIDTH / 2, HEIGHT / 2);
}

export function shake(...scenes: Phaser.Scene[]): void {
  for (const { main } of scenes.map((scene) => scene.cameras)) {
    // Phaser measures a shake in shares of the camera's size, times its zoom.
    const reach = SHAKE.pixels / main.zoom;
    main.shake(SHAKE.ms, new Phaser.Math.Vector2(reach / main.width, reach / main.height));
  }
}
