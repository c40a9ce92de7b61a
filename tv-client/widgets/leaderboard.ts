import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, ellipse, inked, line } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { sortedBy, type Standing } from "../../common/protocol/read-view.ts";
import { group, Slot, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive, isCalm, moveTo } from "../drawing/motion.ts";
import { drawing, sheet } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { DEPTH, RIGHT } from "../drawing/screen.ts";
import { play } from "../sound/cues.ts";
import { avatar } from "./figure.ts";
import { disc } from "./stamp.ts";

const ROWS_IN_A_COLUMN = 10;
const ROWS_IN_A_PAGE = 2 * ROWS_IN_A_COLUMN;
const [TOP, HEIGHT] = [258, 768];
const ROWS_TOP = -HEIGHT / 2 + 104;
const ROWS_HEIGHT = 646;
const FLIGHT = { from: 900, spread: 700, duration: 500 };
const REORDER_AT = FLIGHT.from + FLIGHT.spread + FLIGHT.duration + 200;

export function leaderboardWidth(seats: number): number {
  return seats > ROWS_IN_A_COLUMN ? 780 : 500;
}

/** Players who have left keep their points, so there may be more than fit at once. */
export function leaderboardPages(seats: number): number {
  return Math.max(1, Math.ceil(seats / ROWS_IN_A_PAGE));
}

function clipboard(scene: Phaser.Scene, width: number, title: string): Phaser.GameObjects.GameObject[] {
  const [left, top] = [-width / 2 + 15, -HEIGHT / 2 + 15];
  return [
    sheet(scene, width, HEIGHT, "#A8733F", [
      inked(box(left, top, width - 30, HEIGHT - 30, 3), PALETTE.cream, 3),
      line(`M${left + 2} ${ROWS_TOP - 3}H${-left - 2}`, 3, PALETTE.red),
    ]),
    drawing(scene, around(170, 52), [
      inked(box(-80, -21, 160, 42, 9), PALETTE.steel, 4),
      { d: ellipse(0, -2, 8), fill: PALETTE.ink },
    ]).setY(-HEIGHT / 2 + 6),
    new Label(scene, left + 18, ROWS_TOP - 36, title, {
      font: "headline",
      size: 54,
      width: width - 190,
      colour: PALETTE.ink,
      align: "left",
      upper: true,
    }),
    new Label(scene, -left - 16, ROWS_TOP - 30, text.points, {
      font: "body",
      size: 30,
      width: 120,
      colour: PALETTE.wall,
      align: "right",
    }),
  ];
}

/** With `pointsFrom`, it opens on the old scores: the points fly in from there, and then the rows change places. */
export function leaderboard(
  scene: Phaser.Scene,
  ranking: Standing[],
  page: number,
  pointsFrom: { x: number; y: number } | null,
): Group {
  const seats = ranking.slice(page * ROWS_IN_A_PAGE, (page + 1) * ROWS_IN_A_PAGE);
  const [pages, places] = [leaderboardPages(ranking.length), Math.min(ranking.length, ROWS_IN_A_PAGE)];
  const title = pages > 1 ? `${text.leaderboard} ${page + 1}/${pages}` : text.leaderboard;
  const width = leaderboardWidth(places);
  const columns = Math.max(1, Math.ceil(places / ROWS_IN_A_COLUMN));
  const rows = Math.ceil(places / columns);
  const [rowWidth, rowHeight] = [(width - 34) / columns, Math.min(92, ROWS_HEIGHT / rows)];
  const placeOf = (index: number): { x: number; y: number } => ({
    x: -width / 2 + 17 + rowWidth * Math.floor(index / rows),
    y: ROWS_TOP + rowHeight * ((index % rows) + 0.5),
  });
  const board = group(scene, RIGHT - width / 2, TOP + HEIGHT / 2, clipboard(scene, width, title)).setDepth(DEPTH.cards);
  const from = !isCalm() && seats.some((seat) => seat.gained > 0) ? pointsFrom : null;
  const oldOrder = from ? sortedBy(seats, (seat) => seat.score - seat.gained) : seats;
  const portrait = Math.min(66, rowHeight - 14, columns > 1 ? 48 : Infinity);
  const ink = { font: "headline", colour: PALETTE.ink, width: 46 } as const;

  seats.forEach((seat, index) => {
    const start = placeOf(oldOrder.indexOf(seat));
    const nameLeft = 52 + portrait;
    const row = group(scene, start.x, start.y, [
      drawing(scene, { left: 0, top: -rowHeight / 2, width: rowWidth, height: rowHeight }, [
        {
          d: box(0, -rowHeight / 2, rowWidth, rowHeight),
          fill: seat.rank === 1 && seat.score > 0 ? PALETTE.glow : PALETTE.cream,
          stroke: PALETTE.mist,
          width: 1.5,
        },
      ]),
      avatar(scene, 44 + portrait / 2, 0, seat.character, portrait).setAlpha(seat.left ? 0.5 : 1),
      new Label(scene, nameLeft, 0, seat.name, {
        font: "name",
        typed: true,
        size: 44,
        width: rowWidth - nameLeft - (seat.gained > 0 ? 104 : 56),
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
        group(scene, rowWidth - 28, 0, [new Label(scene, 0, 0, String(points), { ...ink, size: 52 })]),
      );
    const showRank = (): unknown =>
      rank.show(seat.rank, () =>
        group(scene, 22, 0, [new Label(scene, 0, 0, String(seat.rank), { ...ink, size: 32, colour: PALETTE.wall })]),
      );
    const coin = seat.gained > 0 ? disc(scene, rowWidth - 78, 0, `+${seat.gained}`, 23, "amber") : null;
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
