import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import type { Story } from "../../common/present/story.ts";
import { group, Slot } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive } from "../drawing/motion.ts";
import { DEPTH, MARGIN } from "../drawing/screen.ts";

/** Where the room code's badge leaves off. */
export const HEADER_RIGHT = 1410;

/** The small print above a headline. A second line goes upwards. */
export function detailLine(scene: Phaser.Scene, words: string, width: number): Label {
  const style = { font: "body", size: 36, width, lines: 2, height: 62, colour: PALETTE.mist, align: "left" } as const;
  const label = new Label(scene, 0, 70, words, style);
  return label.fit.lines.length > 1 ? label.setY(58) : label;
}

const HEADLINE_ENDS = new WeakMap<Phaser.Scene, number>();

/** Where the headline of a screen's header ends. */
export function headlineRight(scene: Phaser.Scene): number {
  return HEADLINE_ENDS.get(scene) ?? HEADER_RIGHT;
}

export class Header {
  private readonly scene: Phaser.Scene;
  private readonly headline = new Slot();
  private readonly detail = new Slot();

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  show({ headline, detail }: Story, left: number = MARGIN): void {
    const { scene } = this;
    const place = { width: HEADER_RIGHT - left, align: "left" } as const;
    this.detail.show([detail, left], () =>
      group(scene, left, 0, [detailLine(scene, detail, place.width)]).setDepth(DEPTH.header),
    );
    const fresh = this.headline.show([headline, left], () => {
      const label = new Label(scene, 0, 0, headline, { ...place, font: "headline", size: 108, upper: true });
      HEADLINE_ENDS.set(scene, left + label.extent.width);
      return group(scene, left, 146, [label]).setDepth(DEPTH.header);
    });
    arrive(fresh, { x: left + 24, alpha: 0 }, { duration: 200 });
  }
}
