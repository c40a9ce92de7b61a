import Phaser from "phaser";

type Child = Phaser.GameObjects.GameObject;

/** Things that move as one. Animate a group's scale, never a picture's, which holds the screen's density. */
export type Group = Phaser.GameObjects.Container;

export function group(
  scene: Phaser.Scene,
  x: number,
  y: number,
  children: (Child | false | null | undefined | "")[],
): Group {
  return scene.add.container(
    x,
    y,
    children.filter((child) => child instanceof Phaser.GameObjects.GameObject),
  );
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
