import type Phaser from "phaser";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { ellipse, line } from "../../common/art/shapes.ts";
import { halfHeart, JESTER_PURPLE } from "../../common/art/twist-props.ts";
import { group, type Group } from "../drawing/group.ts";
import { paintShapes } from "../drawing/paint.ts";
import { around, Picture } from "../drawing/picture.ts";
import { LINE_SPACING } from "./backdrop.ts";

// Pools of light on the wall, each around (0, 0).

export const LIGHTS = {
  amber: { colour: PALETTE.amber, rule: PALETTE.amberShadow },
  angry: { colour: "#F0593C", rule: PALETTE.red, rays: PALETTE.red },
  circus: { colour: PALETTE.amber, rule: PALETTE.amberShadow, rays: mix(JESTER_PURPLE, "#FFFFFF", 0.25) },
  rosy: { colour: "#FF8FA3", rule: "#EE6F88" },
} satisfies Record<string, Light>;

interface Light {
  colour: string;
  rule: string;
  rays?: string;
}

function wedges(radius: number): string {
  const at = (step: number): string =>
    `${Math.sin((step * Math.PI) / 12) * radius} ${Math.cos((step * Math.PI) / 12) * radius}`;
  return Array.from({ length: 12 }, (_, ray) => `M0-100L${at(2 * ray + 0.5)}L${at(2 * ray + 1.5)}Z`).join("");
}

function fill(brush: CanvasRenderingContext2D, outline: string, radius: number, { colour, rule, rays }: Light): void {
  brush.clip(new Path2D(outline));
  paintShapes(brush, [{ d: outline, fill: colour }]);
  if (rays) return paintShapes(brush, [{ d: wedges(2 * radius), fill: rays }]);
  for (let y = -436; y < radius; y += LINE_SPACING) paintShapes(brush, [line(`M${-radius} ${y}H${radius}`, 3, rule)]);
}

export function roundPool(scene: Phaser.Scene, radius: number, light: Light): Picture {
  return new Picture(scene, around(2 * radius + 120), (brush) => {
    paintShapes(
      brush,
      [60, 30].map((halo) => ({ d: ellipse(0, 0, radius + halo), fill: `${light.colour}21` })),
    );
    fill(brush, ellipse(0, 0, radius), radius, light);
  });
}

/** The two halves of a heart, which turn about its tip. Upright, they make a whole one. */
export function heartPool(scene: Phaser.Scene, radius: number): Group[] {
  const tip = radius * 0.92;
  return [-1, 1].map((side) => {
    const frame = { left: side > 0 ? -0.2 * radius : -radius, top: -tip, width: 1.2 * radius, height: 2 * tip };
    const half = new Picture(scene, frame, (brush) => fill(brush, halfHeart(side, radius), radius, LIGHTS.rosy));
    return group(scene, -side * 2, tip, [half.setY(-tip)]);
  });
}
