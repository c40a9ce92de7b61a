import type Phaser from "phaser";
import { EYES } from "../../common/art/eyes.ts";
import type { Shape } from "../../common/art/shapes.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { CHARACTERS, type Character } from "../../common/protocol/vocabulary.ts";
import { Group, group } from "../drawing/group.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { Actor, type Part, type Pose } from "./actor.ts";
import { spotlight, type Spotlight } from "./spotlights.ts";

export const FLOOR = 810;
const MIDDLE = 1510;

export interface Skit {
  light: Spotlight;
  actors: number;
  /** Sets out an opening picture that tells the story by itself, and then says what happens. */
  play(stage: Stage): void;
}

interface PropOptions {
  /** The side of a square about (0, 0) that holds its shapes. */
  span?: number;
  scale?: number;
  /** Whoever carries it. */
  on?: Group;
}

/** Animals that no player has, so that nobody is framed. Those in profile cannot act to both sides. */
function unseated({ seats, matchNumber }: PartyView): Character[] {
  const taken = Object.values(seats).map((seat) => seat.character);
  const free = CHARACTERS.filter((character) => !taken.includes(character) && EYES[character].xs.length > 1);
  const first = (matchNumber * 2) % Math.max(1, free.length);
  return [...free.slice(first), ...free.slice(0, first)];
}

/** The spotlight and what stands in it, about the middle of its floor. Later things cover earlier ones. */
export class Stage extends Group {
  /** In order, with the milliseconds since the light came on. */
  readonly beats: { at: number; act: () => void }[] = [];
  private readonly cast: Character[];

  constructor(scene: Phaser.Scene, view: PartyView, skit: Skit) {
    super(scene, MIDDLE, FLOOR);
    const free = unseated(view);
    this.cast = free.length >= skit.actors ? free : [];
    scene.add.existing(this.add(spotlight(scene, skit.light)).setDepth(DEPTH.suspects));
    skit.play(this);
  }

  actor(x: number, pose: Pose, wears?: Part["wears"], size?: number): Actor {
    const actor = new Actor(this.scene, x, { character: this.cast.shift(), wears, size }).pose(pose);
    this.add(actor);
    return actor;
  }

  prop(x: number, y: number, shapes: Shape[], { span = 110, scale = 1, on = this }: PropOptions = {}): Group {
    const prop = group(this.scene, x, y, [drawing(this.scene, around(span), shapes, scale)]);
    on.add(prop);
    return prop;
  }

  at(ms: number, act: () => void): void {
    this.beats.push({ at: ms, act });
  }
}
