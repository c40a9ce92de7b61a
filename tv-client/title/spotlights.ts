import type Phaser from "phaser";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, line, star } from "../../common/art/shapes.ts";
import { paintShapes } from "../drawing/paint.ts";
import { Picture } from "../drawing/picture.ts";

// The shapes that the spotlight throws on the wall, about the middle of the stage's floor.

export interface Spotlight {
  d: string;
  colour: string;
}

const amber = (d: string): Spotlight => ({ d, colour: PALETTE.amber });

export const SPOTLIGHTS = {
  heart: amber("M0-10C-120-110-340-230-340-400C-340-580-70-620 0-450C70-620 340-580 340-400C340-230 120-110 0-10Z"),
  burst: { d: star(13, 300, 216, -276, 1.14), colour: "#FF8A4A" },
  moon: { d: ellipse(0, -276, 296), colour: "#B9DDE6" },
  court: amber("M-310 0V-420H-340L0-574L340-420H310V0Z"),
  bigTop: amber("M-330 0L-290-350L-340-350Q-110-420 0-576Q110-420 340-350L290-350L330 0Z"),
  box: { d: box(-320, -556, 640, 556, 10), colour: PALETTE.cream },
  lens: amber(ellipse(0, -262, 330, 300)),
  star: { d: star(5, 330, 200, -250, 1.1), colour: PALETTE.glow },
} satisfies Record<string, Spotlight>;

export const shadowIn = ({ colour }: Spotlight): string => mix(colour, PALETTE.leather, 0.32);

export function spotlight(scene: Phaser.Scene, light: Spotlight): Picture {
  const { d, colour } = light;
  return new Picture(scene, { left: -370, top: -600, width: 740, height: 600 }, (brush) => {
    brush.globalAlpha = 0.2;
    paintShapes(brush, [line(d, 40, colour)]);
    brush.globalAlpha = 1;
    paintShapes(brush, [{ d, fill: colour }]);
    brush.clip(new Path2D(d));
    for (let y = -22; y > -600; y -= 48)
      paintShapes(brush, [line(`M-370 ${y}H370`, y % 96 === -22 ? 4 : 1.5, shadowIn(light))]);
  });
}
