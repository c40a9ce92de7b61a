import type Phaser from "phaser";
import type { Group } from "./group.ts";

type Pose = Partial<Record<"x" | "y" | "angle" | "alpha" | "scale", number>>;
type Target = Group | Phaser.GameObjects.Image;

interface Timing {
  duration: number;
  delay?: number;
  ease?: string;
  repeatDelay?: number;
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The viewer has asked for less motion. Things then take their places at once, and nothing loops. */
export function isCalm(): boolean {
  return reducedMotion.matches;
}

function tween(target: Target, config: object, then?: () => void): void {
  const running = target.scene.tweens.add({ targets: target, ...config });
  const stop = (): void => void running.destroy();
  target.once("destroy", stop);
  running.once("complete", () => {
    target.off("destroy", stop);
    then?.();
  });
}

export function moveTo(target: Target, pose: Pose, timing: Timing, then?: () => void): void {
  if (isCalm()) {
    Object.assign(target, pose);
    then?.();
  } else {
    tween(target, { ease: "Cubic.Out", ...pose, ...timing }, then);
  }
}

/** Comes from `pose` to where it is now. */
export function arrive(target: Target | null, pose: Pose, timing: Timing): void {
  if (!target) return;
  const home = Object.fromEntries(Object.keys(pose).map((key): [string, number] => [key, Reflect.get(target, key)]));
  Object.assign(target, pose);
  moveTo(target, home, timing);
}

/** Goes to `pose` and back: `times` times, or for ever. */
export function swing(target: Target, pose: Pose, timing: Timing, times = Infinity): void {
  if (isCalm()) return;
  tween(target, { ease: "Sine.InOut", yoyo: true, repeat: times === Infinity ? -1 : times - 1, ...pose, ...timing });
}

/** Goes to `pose`, jumps back and goes again, for ever. */
export function loop(target: Target, pose: Pose, timing: Timing): void {
  if (!isCalm()) tween(target, { repeat: -1, ...pose, ...timing });
}

export function pop(target: Group | null, delay = 0): void {
  arrive(target, { scale: 0 }, { duration: 280, delay, ease: "Back.Out" });
}

export const SLAM_MS = 180;
const SHAKE = [0, 0.7, -0.6, 0.45, -0.3, 0.15, 0].map((by) => ({ transform: `translate(${by * 0.6}%, ${by * 1.2}%)` }));

/** Drops from three times its size, and shakes the room as it lands. */
export function slam(target: Group | null): void {
  if (!target || isCalm()) return;
  const { canvas } = target.scene.game;
  target.setScale(3).setAlpha(0);
  // The canvas shakes and not the camera, so that nothing has to be painted again.
  moveTo(target, { scale: 1, alpha: 1 }, { duration: SLAM_MS, ease: "Quad.In" }, () => canvas.animate(SHAKE, 220));
}

/** A slant of up to `degrees` either way that is always the same for one `seed`, so that a redraw does not jiggle. */
export function slant(seed: number, degrees: number): number {
  return Math.sin(seed * 12.9898 + 4) * degrees;
}
