import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { scoreBefore, type PointColumn } from "../../common/present/race.ts";
import type { Standing } from "../../common/protocol/read-view.ts";
import { Group, group, Slot } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { colourOf, drawing, SHADOW } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH, HEIGHT } from "../drawing/screen.ts";
import { avatar } from "../widgets/figure.ts";

export const [ROWS_TOP, ROWS_HEIGHT] = [330, 704];
const [TOP, RIM, COLUMN] = [226, 16, 112];
const WOOD = "#A8733F";

/** The table's points are cool, the odd side's are red, and a win is gold. */
const COINS: Record<PointColumn["kind"], string> = {
  win: PALETTE.amber,
  ballot: PALETTE.mist,
  tip: PALETTE.water,
  survival: PALETTE.red,
  clean: PALETTE.red,
  guess: PALETTE.red,
  jester: "#C9B3F5",
  other: PALETTE.folder,
};

export interface LedgerPlan {
  left: number;
  width: number;
  rowHeight: number;
  title: string;
  seats: Standing[];
  columns: PointColumn[];
  /** Where no runner carries the score, a last column does. */
  hasTotals: boolean;
  /** Why a seat has no points from this case, if it did not play. */
  excuseOf: (seat: Standing) => string;
}

/** Short names leave more of the street to the race. */
export function ledgerWidth(seats: Standing[], columns: number): number {
  const names = Math.min(236, Math.max(150, ...seats.map(({ name }) => name.length * 26)));
  return 200 + names + Math.max(columns, 1) * COLUMN;
}

function coin(scene: Phaser.Scene, x: number, y: number, points: number, fill: string, radius: number): Group {
  const colour = fill === PALETTE.red ? PALETTE.cream : PALETTE.ink;
  return group(scene, x, y, [
    drawing(scene, around(2 * radius + 12), [
      { d: ellipse(3, 4, radius), fill: SHADOW },
      inked(ellipse(0, 0, radius), fill, 4),
    ]),
    new Label(scene, 0, 0, `+${points}`, { font: "headline", size: radius * 1.3, width: 2 * radius - 8, colour }),
  ]);
}

/** Plain rectangles, which cost less each frame than a picture of that size. It runs off the foot of the screen. */
function board(scene: Phaser.Scene, { left, width }: LedgerPlan): Phaser.GameObjects.Graphics {
  const graphics = scene.add.graphics();
  const layers = [
    [0, PALETTE.ink],
    [4, WOOD],
    [RIM - 3, PALETTE.ink],
    [RIM, PALETTE.cream],
  ] as const;
  for (const [inset, colour] of layers)
    graphics.fillStyle(colourOf(colour)).fillRect(left + inset, TOP + inset, width - 2 * inset, HEIGHT);
  return graphics.fillStyle(colourOf(PALETTE.red)).fillRect(left + RIM, ROWS_TOP - 3, width - 2 * RIM, 3);
}

/** A clipboard with a row for each player, and a column for each kind of point. */
export class Ledger extends Group {
  private readonly plan: LedgerPlan;
  private readonly coins: Group[][];
  private readonly outcome: Slot;
  private readonly highlights: Phaser.GameObjects.Graphics;

  constructor(scene: Phaser.Scene, plan: LedgerPlan) {
    super(scene, 0, 0);
    this.plan = plan;
    const { left, width, columns, seats, hasTotals, title } = plan;
    const small = { font: "name", size: 32, lines: 2, height: 62, width: COLUMN - 8, colour: PALETTE.wall } as const;
    const heads = [...columns.map(({ label }) => label), ...(hasTotals ? [text.race.total] : [])];
    this.highlights = scene.add.graphics();
    this.add([
      board(scene, plan),
      this.highlights,
      drawing(scene, around(170, 52), [
        inked(box(-76, -19, 152, 36, 9), PALETTE.steel, 4),
        { d: ellipse(0, -3, 7), fill: PALETTE.ink },
      ]).setPosition(left + width / 2, TOP + 6),
      new Label(scene, left + RIM + 16, ROWS_TOP - 38, title, {
        font: "headline",
        size: 54,
        width: this.columnX(0) - left - RIM - 80,
        colour: PALETTE.ink,
        align: "left",
        upper: true,
      }),
      ...heads.map((head, index) => new Label(scene, this.columnX(index), ROWS_TOP - 40, head, small)),
      ...seats.map((seat, row) => this.row(seat, row)),
    ]);
    const radius = Math.min(38, plan.rowHeight / 2 - 6);
    this.coins = columns.map(({ kind, pointsOf }, index) =>
      seats.flatMap((seat, row) =>
        pointsOf(seat) > 0 ? coin(scene, this.columnX(index), this.rowY(row), pointsOf(seat), COINS[kind], radius) : [],
      ),
    );
    this.outcome = new Slot(this);
    scene.add.existing(this.add(this.coins.flat()).setDepth(DEPTH.cards));
  }

  /** Ranks and the leader's gold wait until the outcome `isKnown`. */
  show(landed: number[], isKnown: boolean): void {
    this.coins.forEach((coins, index) => {
      const share = landed[index] ?? 1;
      for (const each of coins) each.setAlpha(Math.min(1, share * 3)).setScale(1 + 1.4 * (1 - share * share));
    });
    const { scene } = this;
    const { seats, left, width, rowHeight, columns, hasTotals } = this.plan;
    const ink = { font: "headline", colour: PALETTE.ink } as const;
    const isPaid = landed.every((share) => share === 1);
    this.outcome.show([isKnown, isPaid], () => {
      this.highlights.clear();
      const marks = seats.flatMap((seat, row) => {
        const y = this.rowY(row);
        const stripe = (colour: string, top: number, height: number): unknown =>
          this.highlights.fillStyle(colourOf(colour)).fillRect(left + RIM, top, width - 2 * RIM, height);
        if (isKnown && seat.rank === 1 && seat.score > 0) stripe(PALETTE.glow, y - rowHeight / 2, rowHeight);
        stripe(PALETTE.mist, y + rowHeight / 2 - 2, 2);
        const total = String(isPaid ? seat.score : scoreBefore(seat));
        return [
          isKnown &&
            new Label(scene, left + RIM + 30, y, String(seat.rank), {
              ...ink,
              size: 42,
              width: 44,
              colour: PALETTE.line,
            }),
          hasTotals && new Label(scene, this.columnX(columns.length), y, total, { ...ink, size: 54, width: 90 }),
        ];
      });
      return group(scene, 0, 0, marks);
    });
  }

  private columnX(index: number): number {
    const { left, width, columns, hasTotals } = this.plan;
    return left + width - RIM - 4 - COLUMN * (Math.max(1, columns.length + Number(hasTotals)) - index - 0.5);
  }

  private rowY(row: number): number {
    return ROWS_TOP + this.plan.rowHeight * (row + 0.5);
  }

  private row(seat: Standing, row: number): Group {
    const { scene } = this;
    const { left, rowHeight, columns, hasTotals, excuseOf } = this.plan;
    const portrait = Math.min(hasTotals ? 56 : 96, rowHeight - 14);
    const nameLeft = left + RIM + 56 + portrait + 10;
    const [firstX, excuse] = [this.columnX(0), columns.length > 0 && excuseOf(seat)];
    const dashes = columns.map(({ pointsOf }, index) => (pointsOf(seat) > 0 ? "" : `M${index * COLUMN - 9} 0h18`));
    const span = COLUMN * columns.length;
    return group(scene, 0, this.rowY(row), [
      avatar(scene, nameLeft - 10 - portrait / 2, 0, seat.character, portrait).setAlpha(seat.left ? 0.5 : 1),
      new Label(scene, nameLeft, 0, seat.name, {
        font: "name",
        typed: true,
        size: Math.min(60, rowHeight * 0.6),
        width: firstX - COLUMN / 2 + 12 - nameLeft,
        lines: 2,
        height: rowHeight - 8,
        colour: PALETTE.ink,
        align: "left",
      }),
      excuse
        ? new Label(scene, firstX + (span - COLUMN) / 2, 0, excuse, {
            font: "name",
            size: 32,
            width: span - 24,
            lines: 2,
            height: rowHeight - 8,
            colour: PALETTE.line,
          })
        : drawing(scene, { left: -12, top: -3, width: span, height: 6 }, [line(dashes.join(""), 4, PALETTE.mist)]).setX(
            firstX,
          ),
    ]);
  }
}
