import type Phaser from "phaser";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { bothSides, box, ellipse, inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { slant } from "../drawing/motion.ts";
import { colourOf, drawing, sheet } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { HEIGHT, WIDTH } from "../drawing/screen.ts";
import { ROWS_TOP } from "./ledger.ts";
import { timesTwo } from "../widgets/times-two.ts";

export const FINISH = 1500;
const SQUARE = 22;
const BANK = { left: FINISH + 2 * SQUARE, x: 1690, stone: "#36475A" };

/** A night street with a lane for each runner, in plain rectangles. */
export function street(scene: Phaser.Scene, lanes: number, laneHeight: number): Phaser.GameObjects.Graphics {
  const graphics = scene.add.graphics();
  const fill = (colour: string, x: number, y: number, width: number, height: number): unknown =>
    graphics.fillStyle(colourOf(colour)).fillRect(x, y, width, height);
  const kerb = ROWS_TOP - 26;
  for (let x = -20, house = 0; x < BANK.left; x += 104, house += 1) {
    const top = Math.round(238 + slant(house, 28));
    fill(PALETTE.floor, x, top, 98, kerb - top);
    for (const pane of [0, 1, 2])
      if (slant(house * 3 + pane * pane, 1) > -0.2)
        fill((house + pane) % 3 ? PALETTE.amberShadow : PALETTE.line, x + 14 + pane * 28, top + 14, 12, 16);
  }
  fill(PALETTE.line, 0, kerb, BANK.left, 22);
  fill(PALETTE.wall, 0, ROWS_TOP, BANK.left, HEIGHT);
  for (let lane = 0; lane < lanes; lane += 1) {
    const top = ROWS_TOP + lane * laneHeight;
    if (lane % 2 === 1) fill(mix(PALETTE.wall, PALETTE.ink, 0.2), 0, top, FINISH, laneHeight);
    for (let x = 620; x < FINISH - 40; x += 72) fill(PALETTE.line, x, top + laneHeight - 2, 40, 4);
  }
  fill(PALETTE.ink, FINISH, ROWS_TOP, 2 * SQUARE + 5, HEIGHT);
  for (let row = 0; ROWS_TOP + row * SQUARE < HEIGHT; row += 1)
    fill(PALETTE.cream, FINISH + (row % 2) * SQUARE, ROWS_TOP + row * SQUARE, SQUARE, SQUARE);
  fill(BANK.stone, BANK.left + 5, ROWS_TOP - 10, WIDTH, HEIGHT);
  for (let y = ROWS_TOP + 50, row = 0; y < HEIGHT; y += 64, row += 1) {
    const mortar = mix(BANK.stone, PALETTE.ink, 0.35);
    fill(mortar, BANK.left + 5, y, WIDTH, 3);
    for (let x = BANK.left + (row % 2 ? 60 : 124); x < WIDTH; x += 128) fill(mortar, x, y, 3, 64);
  }
  return graphics;
}

const CUP = [
  ...bothSides((s) => [line(`M${40 * s}-44Q${84 * s}-52 ${72 * s}-14Q${62 * s} 8 ${30 * s} 10`, 11)]),
  { d: `M-48-62H48Q50 16 10 28V48H-10V28Q-50 16-48-62Z${box(-36, 46, 72, 20, 5)}`, fill: PALETTE.ink },
  { d: "M0-44L7-27L25-26L11-14L16 4L0-6L-16 4L-11-14L-25-26L-7-27Z", fill: PALETTE.amber },
];

function vault(scene: Phaser.Scene, y: number): Group {
  const bolts = Array.from({ length: 12 }, (_, index) =>
    ellipse(118 * Math.cos((index * Math.PI) / 6), 118 * Math.sin((index * Math.PI) / 6), 6),
  );
  return group(scene, BANK.x, y, [
    drawing(scene, around(280), [
      inked(ellipse(0, 0, 134), PALETTE.steel),
      { d: bolts.join(""), fill: PALETTE.ink },
      inked(ellipse(0, 0, 102), PALETTE.amber),
      { d: "M-86 24A90 90 0 0 1 16-88Z", fill: PALETTE.glow },
      ...CUP,
    ]),
  ]);
}

function signs(scene: Phaser.Scene, { cases, number }: PartyView["night"]): Group[] {
  const words = { font: "headline", width: 236 } as const;
  return [
    group(scene, BANK.x, 378, [
      sheet(scene, 268, 72, PALETTE.ink),
      new Label(scene, 0, 0, text.race.toGo(cases - number), { ...words, font: "name", size: 44 }),
    ]).lean(-2),
    group(scene, BANK.x, 508, [
      sheet(scene, 268, 156, PALETTE.red, [line(box(-125, -69, 250, 138, 4), 3, PALETTE.cream)]),
      new Label(scene, -42, -28, text.tvNight.caseNumber(cases), { ...words, size: 52, width: 148, upper: true }),
      timesTwo(scene, 78, -28, 76, PALETTE.glow),
      new Label(scene, 0, 36, text.night.double, { ...words, font: "name", size: 40 }),
    ]).lean(2),
  ];
}

/** What they are running for. After the last case its front keeps clear of the winners, who arrive at these heights. */
export function bank(scene: Phaser.Scene, { night }: PartyView, winnersAt: number[]): Group {
  const roof = drawing(scene, { left: -196, top: -84, width: 430, height: 104 }, [
    inked("M-176-16L24-78L230-16Z", PALETTE.steel),
    inked(box(-190, -16, 430, 30), PALETTE.steel),
    inked(ellipse(24, -42, 13), PALETTE.amber, 4),
  ]).setPosition(BANK.x + 10, ROWS_TOP - 16);
  const door = [810, 490].find((y) => winnersAt.every((at) => Math.abs(at - y) > 250));
  return group(scene, 0, 0, [
    roof,
    door !== undefined && vault(scene, door),
    ...(night.over ? [] : signs(scene, night)),
  ]);
}
