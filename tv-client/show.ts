import Phaser from "phaser";
import { PALETTE } from "../common/art/palette.ts";
import { loadFonts } from "./drawing/label.ts";
import { repaintOnlyChanges } from "./drawing/repaint.ts";
import { HEIGHT, screenDensity, WIDTH } from "./drawing/screen.ts";
import { overlay } from "./scenes/overlay.ts";
import { programme } from "./scenes/programme.ts";
import { Stage, type Feed } from "./scenes/stage.ts";

const RESIZE_SETTLES_MS = 200;

function canvasSize(): { width: number; height: number } {
  const density = screenDensity();
  return { width: Math.round(WIDTH * density), height: Math.round(HEIGHT * density) };
}

export async function startShow(feed: Feed): Promise<Phaser.Game> {
  await loadFonts();
  const stages = [new Stage("show", programme, feed), new Stage("overlay", () => ({ act: overlay, take: 0 }), feed)];
  const game = new Phaser.Game({
    // Never WebGL: many TVs lack it, emulate it slowly or lose it mid-match, and the show is only flat pictures.
    type: Phaser.CANVAS,
    backgroundColor: PALETTE.ink,
    clearBeforeRender: false,
    callbacks: { postBoot: repaintOnlyChanges },
    scale: { parent: "stage", mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, ...canvasSize() },
    scene: stages,
    loader: { imageLoadType: "HTMLImageElement" },
    input: { keyboard: false, mouse: false, touch: false },
    audio: { noAudio: true },
    banner: false,
  });

  const startAfresh = (): void => stages.forEach((stage) => stage.reset());
  document.addEventListener("visibilitychange", startAfresh);
  // A browser that has lost its graphics memory gives every canvas back blank.
  document.addEventListener("contextrestored", startAfresh, true);
  let settling: ReturnType<typeof setTimeout> | undefined;
  addEventListener("resize", () => {
    clearTimeout(settling);
    settling = setTimeout(() => {
      const { width, height } = canvasSize();
      if (width === game.scale.width) return;
      game.scale.setGameSize(width, height);
      startAfresh();
    }, RESIZE_SETTLES_MS);
  });
  return game;
}
