import type Phaser from "phaser";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { LAMP } from "../../common/art/props.ts";
import { group } from "../drawing/group.ts";
import { slant } from "../drawing/motion.ts";
import { colourOf, drawing } from "../drawing/paint.ts";
import { CENTRE, HEADER_HEIGHT, HEIGHT, WIDTH } from "../drawing/screen.ts";

const CORK = "#7C5034";
const LIT = "#E2A856";
const EDGE = { left: 44, top: HEADER_HEIGHT + 16, bottom: HEIGHT - 26 };
const FLECKS = 150;

/** The board and its lamp, in plain shapes, which cost far less each frame than a picture of the whole screen would. */
export class Cork {
  private readonly graphics: Phaser.GameObjects.Graphics;
  private readonly spread: number;

  /** `spread` is half the width of the light, at the board's lower edge. */
  constructor(scene: Phaser.Scene, spread: number) {
    this.graphics = scene.add.graphics();
    this.spread = spread;
    const frame = { left: -66, top: -10, width: 132, height: 74 };
    group(scene, CENTRE, HEADER_HEIGHT - 12, [drawing(scene, frame, LAMP, 0.8)]).setDepth(1);
  }

  draw(isLit: boolean): void {
    const { graphics, spread } = this;
    const { left, top, bottom } = EDGE;
    const [width, height] = [WIDTH - 2 * left, bottom - top];
    const fill = (colour: string): Phaser.GameObjects.Graphics => graphics.fillStyle(colourOf(colour));
    const cone = (colour: string, by: number): void => {
      fill(colour).beginPath();
      graphics.moveTo(CENTRE - 46 - by / 2, top).lineTo(CENTRE + 46 + by / 2, top);
      graphics
        .lineTo(CENTRE + spread + by, bottom)
        .lineTo(CENTRE - spread - by, bottom)
        .fillPath();
    };
    graphics.clear();
    fill(PALETTE.deskEdge)
      .fillRect(left - 20, HEADER_HEIGHT, width + 40, 12)
      .fillRect(left - 20, bottom + 4, width + 40, 16)
      .fillRect(left - 20, HEADER_HEIGHT, 16, height + 36)
      .fillRect(WIDTH - left + 4, HEADER_HEIGHT, 16, height + 36);
    fill(CORK).fillRect(left, top, width, height);
    cone(mix(CORK, LIT, isLit ? 0.36 : 0.14), 56);
    if (isLit) cone(LIT, 0);
    graphics.fillStyle(colourOf(PALETTE.deskShadow), 0.22);
    for (let fleck = 0; fleck < FLECKS; fleck += 1) {
      const [x, y] = [(fleck * 0.618034) % 1, (fleck + 0.5) / FLECKS];
      graphics.fillRect(
        Math.round(left + 10 + x * (width - 30) + slant(fleck, 9)),
        Math.round(top + y * (height - 4)),
        4 + (fleck % 5),
        3,
      );
    }
  }
}
