import type Phaser from "phaser";

type Pose = Partial<Record<"x" | "y" | "angle" | "alpha" | "scale" | "scaleX", number>>;
type Target = Phaser.GameObjects.GameObject & Phaser.GameObjects.Components.Transform;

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

export function onCalmChange(listener: () => void): void {
  // Old TVs have no addEventListener here.
  reducedMotion.addListener(listener);
}

const everMoved = new WeakSet<Target>();

function tween(target: Target, config: object, then?: () => void): void {
  const { tweens } = target.scene;
  // Phaser would end it as complete, and `then` would run on what has gone.
  if (!everMoved.has(target)) target.once("destroy", () => tweens.killTweensOf(target));
  everMoved.add(target);
  tweens.add({ targets: target, onComplete: then, ...config });
}

/** Stops it where it is. */
export function halt<Thing extends Target>(target: Thing): Thing {
  target.scene.tweens.killTweensOf(target);
  return target;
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

export function pop(target: Target | null, delay = 0): void {
  arrive(target, { scale: 0 }, { duration: 280, delay, ease: "Back.Out" });
}

/** A slant of up to `degrees` either way that is always the same for one `seed`, so that a redraw does not jiggle. */
export function slant(seed: number, degrees: number): number {
  return Math.sin(seed * 12.9898 + 4) * degrees;
}
