import Phaser from "phaser";
import { PALETTE } from "../common/art/palette.ts";
import { bakePictures } from "./drawing/bake.ts";
import { loadFonts } from "./drawing/label.ts";
import { onCalmChange } from "./drawing/motion.ts";
import { HEIGHT, screenDensity, WIDTH } from "./drawing/screen.ts";
import { InspectorScene } from "./inspector/scene.ts";
import { Director } from "./scenes/shared/director.ts";
import { Lineup } from "./scenes/shared/lineup.ts";
import { Overlay } from "./scenes/shared/overlay.ts";
import type { Screen } from "./scenes/shared/screen.ts";
import type { Feed } from "./scenes/shared/tv-state.ts";

export type { TvState } from "./scenes/shared/tv-state.ts";

const SCREENS = import.meta.glob<new (key: string) => Screen>("./scenes/*.ts", { eager: true, import: "default" });
const RESIZE_SETTLES_MS = 200;

function canvasSize(): { width: number; height: number } {
  const density = screenDensity();
  return { width: Math.round(WIDTH * density), height: Math.round(HEIGHT * density) };
}

/** Draws nothing while the show is on another screen, and then starts from the present. */
export function restShow(game: Phaser.Game, isResting: boolean): void {
  if (isResting === game.isPaused) return;
  if (isResting) game.pause();
  else game.resume();
}

export async function startShow(feed: Feed): Promise<Phaser.Game> {
  await loadFonts();
  const director = new Director(feed);
  const screens = Object.entries(SCREENS).map(([path, Scene]) => new Scene(path.replace(/^.*\/|\.ts$/g, "")));
  const game = new Phaser.Game({
    // Never WebGL: many TVs lack it, emulate it slowly or lose it mid-match, and the show is only flat pictures.
    type: Phaser.CANVAS,
    backgroundColor: PALETTE.ink,
    scale: { parent: "show", mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH, ...canvasSize() },
    // Drawn from first to last, and updated from last to first.
    scene: [new Lineup(), ...screens, new InspectorScene(), new Overlay(), director],
    // Smoothing would slow the particles down whenever another window has the focus.
    fps: { smoothStep: false },
    loader: { imageLoadType: "HTMLImageElement" },
    input: { keyboard: false, mouse: false, touch: false },
    audio: { noAudio: true },
    banner: false,
  });
  game.events.on(Phaser.Core.Events.POST_STEP, () => game.scene.getScenes().forEach(bakePictures));

  const startAfresh = (): void => director.reset();
  onCalmChange(startAfresh);
  game.events.on(Phaser.Core.Events.RESUME, startAfresh);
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
