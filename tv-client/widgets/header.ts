import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import type { Story } from "../../common/present/story.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive } from "../drawing/motion.ts";
import { DEPTH, MARGIN } from "../drawing/screen.ts";

/** Where the room code's badge leaves off. */
export const HEADER_RIGHT = 1410;

/** The small print above a headline, clear of its accents. A second line goes upwards. */
export function detailLine(scene: Phaser.Scene, words: string, width: number): Label {
  const style = { font: "body", size: 36, width, lines: 2, height: 62, colour: PALETTE.mist, align: "left" } as const;
  const label = new Label(scene, 0, 62, words, style);
  return label.fit.lines.length > 1 ? label.setY(52) : label;
}

const HEADERS = new WeakMap<Phaser.Scene, Header>();

export function headerOf(scene: Phaser.Scene): Header | undefined {
  return HEADERS.get(scene);
}

export class Header {
  /** Where the headline ends. */
  right = HEADER_RIGHT;
  /** Holds the line of detail, which makes way for the Inspector's subtitle. */
  readonly smallPrint: Group;
  private readonly scene: Phaser.Scene;
  private readonly headline = new Slot();
  private readonly detail: Slot;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    this.smallPrint = group(scene, 0, 0, []).setDepth(DEPTH.header);
    this.detail = new Slot(this.smallPrint);
    HEADERS.set(scene, this);
  }

  show({ headline, detail }: Story, left: number = MARGIN): void {
    const { scene } = this;
    const place = { width: HEADER_RIGHT - left, align: "left" } as const;
    this.detail.show([detail, left], () => group(scene, left, 0, [detailLine(scene, detail, place.width)]));
    const fresh = this.headline.show([headline, left], () => {
      const label = new Label(scene, 0, 0, headline, { ...place, font: "headline", size: 108, upper: true });
      this.right = left + label.extent.width;
      return group(scene, left, 146, [label]).setDepth(DEPTH.header);
    });
    arrive(fresh, { x: left + 24, alpha: 0 }, { duration: 200 });
  }
}
