import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { sortedBy, type Standing } from "../../common/protocol/read-view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive, isCalm, moveTo } from "../drawing/motion.ts";
import { drawing, sheet } from "../drawing/paint.ts";
import { around, type Frame } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { avatar } from "./figure.ts";
import { disc } from "./stamp.ts";

const [TITLE_HEIGHT, BORDER] = [74, 10];
/** A row that is `roomy` has a portrait, and two lines for a long name. */
const ROW = { least: 40, roomy: 62, most: 92 };
const FLIGHT = { from: 900, spread: 700, duration: 500 };
const REORDER_AT = FLIGHT.from + FLIGHT.spread + FLIGHT.duration + 200;

const rowsHeight = ({ height }: Frame): number => height - TITLE_HEIGHT - BORDER - 2;

export function leaderboardPages(frame: Frame, seats: number): number {
  return Math.max(1, Math.ceil(seats / Math.floor(rowsHeight(frame) / ROW.least)));
}

function clipboard(scene: Phaser.Scene, { width, height }: Frame, title: string): Phaser.GameObjects.GameObject[] {
  const [left, top] = [-width / 2 + BORDER, -height / 2 + BORDER];
  const rule = -height / 2 + TITLE_HEIGHT - 3;
  return [
    sheet(scene, width, height, "#A8733F", [
      inked(box(left, top, width - 2 * BORDER, height - 2 * BORDER, 3), PALETTE.cream, 3),
      line(`M${left + 2} ${rule}H${-left - 2}`, 3, PALETTE.red),
    ]),
    drawing(scene, around(140, 44), [
      inked(box(-64, -17, 128, 34, 9), PALETTE.steel, 4),
      { d: ellipse(0, -2, 7), fill: PALETTE.ink },
    ]).setY(-height / 2 + 2),
    new Label(scene, 0, rule - 24, title, {
      font: "headline",
      size: 42,
      width: width - 50,
      colour: PALETTE.ink,
      upper: true,
    }),
  ];
}

/** With `pointsFrom`, it opens on the old scores: the points fly in from there, and then the rows change places. */
export function leaderboard(
  scene: Phaser.Scene,
  frame: Frame,
  ranking: Standing[],
  page: number,
  pointsFrom: { x: number; y: number } | null,
): Group {
  const { left, top, width, height } = frame;
  const pages = leaderboardPages(frame, ranking.length);
  const rows = Math.max(1, Math.ceil(ranking.length / pages));
  const seats = ranking.slice(page * rows, (page + 1) * rows);
  const title = pages > 1 ? `${text.leaderboard} ${page + 1}/${pages}` : text.leaderboard;
  const [rowWidth, rowHeight] = [width - 2 * BORDER - 4, Math.min(ROW.most, rowsHeight(frame) / rows)];
  const placeOf = (index: number): { x: number; y: number } => ({
    x: -rowWidth / 2,
    y: -height / 2 + TITLE_HEIGHT + rowHeight * (index + 0.5),
  });
  const board = group(scene, left + width / 2, top + height / 2, clipboard(scene, frame, title)).setDepth(DEPTH.flying);
  const from = !isCalm() && seats.some((seat) => seat.gained > 0) ? pointsFrom : null;
  const oldOrder = from ? sortedBy(seats, (seat) => seat.score - seat.gained) : seats;
  const portrait = rowHeight < ROW.roomy ? 0 : 50;
  const ink = { font: "headline", colour: PALETTE.ink, width: 36 } as const;

  seats.forEach((seat, index) => {
    const start = placeOf(oldOrder.indexOf(seat));
    const nameLeft = portrait ? 44 + portrait : 38;
    const row = group(scene, start.x, start.y, [
      drawing(scene, { left: 0, top: -rowHeight / 2, width: rowWidth, height: rowHeight }, [
        {
          d: box(0, -rowHeight / 2, rowWidth, rowHeight),
          fill: seat.rank === 1 && seat.score > 0 ? PALETTE.glow : PALETTE.cream,
          stroke: PALETTE.mist,
          width: 1.5,
        },
      ]),
      portrait > 0 && avatar(scene, 37 + portrait / 2, 0, seat.character, portrait).setAlpha(seat.left ? 0.5 : 1),
      new Label(scene, nameLeft, 0, seat.name, {
        font: "name",
        typed: true,
        size: Math.min(40, rowHeight * 0.8),
        width: rowWidth - nameLeft - (seat.gained > 0 ? 82 : 42),
        lines: 2,
        height: rowHeight - 4,
        colour: PALETTE.ink,
        align: "left",
      }),
    ]);
    board.add(row);
    const [score, rank] = [new Slot(row), new Slot(row)];
    const showScore = (points: number): Group | null =>
      score.show(points, () =>
        group(scene, rowWidth - 21, 0, [
          new Label(scene, 0, 0, String(points), { ...ink, size: Math.min(48, rowHeight * 0.9) }),
        ]),
      );
    const showRank = (): unknown =>
      rank.show(seat.rank, () =>
        group(scene, 19, 0, [new Label(scene, 0, 0, String(seat.rank), { ...ink, size: 30, colour: PALETTE.wall })]),
      );
    const coin = seat.gained > 0 ? disc(scene, rowWidth - 60, 0, `+${seat.gained}`, 18, "amber") : null;
    if (coin) row.add(coin);
    if (!from) {
      showScore(seat.score);
      showRank();
      return;
    }

    showScore(seat.score - seat.gained);
    moveTo(row, placeOf(index), { duration: 600, delay: REORDER_AT, ease: "Cubic.InOut" }, showRank);
    if (!coin) return;
    const home = { x: coin.x, y: 0, scale: 1, alpha: 1 };
    coin
      .setPosition(from.x - board.x - start.x, from.y - board.y - start.y)
      .setScale(2.4)
      .setAlpha(0);
    moveTo(
      coin,
      home,
      { duration: FLIGHT.duration, delay: FLIGHT.from + (FLIGHT.spread * index) / seats.length },
      () => {
        arrive(showScore(seat.score), { scale: 1.6 }, { duration: 200 });
        play("point", index / seats.length);
      },
    );
  });
  return board;
}
