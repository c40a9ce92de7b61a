import Phaser from "phaser";

type Child = Phaser.GameObjects.GameObject;

/** Things that move as one. Animate a group's scale, never a picture's, which holds the screen's density. */
export class Group extends Phaser.GameObjects.Container {
  restingAngle = 0;

  /** Sets the angle at which it rests. Its pictures are painted at that slant, which costs nothing each frame. */
  lean(degrees: number): this {
    this.restingAngle = degrees;
    return this.setAngle(degrees);
  }
}

export function group(
  scene: Phaser.Scene,
  x: number,
  y: number,
  children: (Child | false | null | undefined | "")[],
): Group {
  const present = children.filter((child) => child instanceof Phaser.GameObjects.GameObject);
  return scene.add.existing(new Group(scene, x, y, present));
}

/** A place for one thing, which is made again only when what it shows has changed. */
export class Slot {
  private readonly parent: Group | undefined;
  private key: string | undefined;
  private content: Group | null = null;

  constructor(parent?: Group) {
    this.parent = parent;
  }

  /** Gives the new thing, or null if the slot is empty or as it was. */
  show(shown: unknown, make: () => Group | null): Group | null {
    const key = JSON.stringify(shown) ?? "";
    if (key === this.key) return null;
    this.key = key;
    this.content?.destroy();
    this.content = make();
    if (this.content) this.parent?.add(this.content);
    return this.content;
  }
}
