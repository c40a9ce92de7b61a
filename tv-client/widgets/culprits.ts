import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, tube } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { seatsOf, type NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { PHOTO } from "../board/layout.ts";
import { Photo } from "../board/photo.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import type { Frame } from "../drawing/picture.ts";
import { DEPTH, HEADER_HEIGHT } from "../drawing/screen.ts";
import type { Lineup } from "../scenes/shared/lineup.ts";
import { Beam } from "./beam.ts";
import { avatar } from "./figure.ts";
import { indexCard, LEAD_HEIGHT } from "./index-card.ts";

const roleOf = (seat: NamedSeat): string => seat.role && text.roles[seat.role];

/** The bars stand between and beside the suspects, so that every face and name stays clear. */
function cell(scene: Phaser.Scene, x: number, floor: number, width: number, barsAt: number[]): Group {
  const height = floor + 14 - HEADER_HEIGHT;
  const bars = barsAt.flatMap((at) => tube(`M${at} 12V${height - 12}`, 12, PALETTE.steel));
  const rails = [70, height - 22].map((y) => inked(box(-width / 2, y, width, 22, 4), PALETTE.steel));
  const frame = { left: -width / 2 - 6, top: 0, width: width + 12, height };
  return group(scene, x, HEADER_HEIGHT, [drawing(scene, frame, [...bars, ...rails])]).setDepth(DEPTH.furniture);
}

function wantedList(scene: Phaser.Scene, stage: Frame, seats: NamedSeat[], haveWon: boolean): void {
  const [x, width] = [stage.left + stage.width / 2 + 8, stage.width - 16];
  const rowHeight = Math.min(130, (stage.height - LEAD_HEIGHT - 14) / seats.length);
  const height = LEAD_HEIGHT + rowHeight * seats.length + 8;
  const list = indexCard(scene, { x, y: stage.top + 6 + height / 2, width, height }, text.tv.theImpostors).setDepth(
    DEPTH.cards,
  );
  seats.forEach((seat, index) => {
    const y = -height / 2 + LEAD_HEIGHT + 4 + rowHeight * (index + 0.5);
    const [left, portrait] = [-width / 2 + 14, rowHeight - 30];
    const style = { width: width - portrait - 38, align: "left" } as const;
    list.add([
      avatar(scene, left + portrait / 2, y, seat.character, portrait, haveWon ? "smug" : "sad"),
      new Label(scene, left + portrait + 10, y - rowHeight * 0.17, seat.name, {
        ...style,
        font: "name",
        typed: true,
        size: rowHeight * 0.38,
        colour: PALETTE.ink,
      }),
      new Label(scene, left + portrait + 10, y + rowHeight * 0.2, roleOf(seat), {
        ...style,
        font: "body",
        size: 30,
        height: 30,
        colour: PALETTE.red,
      }),
    ]);
  });
}

/** Paranoia's culprits are the whole table, in one group photograph. */
function groupPhoto(scene: Phaser.Scene, { left, top, width, height }: Frame, seats: NamedSeat[]): void {
  const columns = seats.length > 6 ? 3 : 2;
  const rows = Math.ceil(seats.length / columns);
  const size = Math.min((width - 40) / columns, (height - LEAD_HEIGHT - 30) / rows);
  const tall = LEAD_HEIGHT + rows * size + 20;
  const place = { x: left + width / 2 + 8, y: top + 6 + tall / 2, width: width - 16, height: tall };
  const faces = seats.map(({ character, gained }, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, seats.length - row * columns);
    const [x, y] = [((index % columns) - (inRow - 1) / 2) * size, LEAD_HEIGHT + 10 - tall / 2 + (row + 0.5) * size];
    return avatar(scene, x, y, character, size - 8, gained > 0 ? "smug" : "wide");
  });
  indexCard(scene, place, text.tv.theImpostors).add(faces).setDepth(DEPTH.cards);
}

/** The one or two odd players of a large table, side by side. */
export function showMugshots(scene: Phaser.Scene, { left, top, width, height }: Frame, view: PartyView): void {
  const seats = seatsOf(view, view.lineup).filter((seat) => seat.side === "odd");
  const pitch = width / seats.length;
  const scale = Math.min(height / PHOTO.height, (pitch - 6) / PHOTO.width);
  seats.forEach((seat, index) => {
    const photo = new Photo(scene, { ...seat, inPlay: true, connected: true }, scale, view.winner === "table");
    photo.setPosition(left + pitch * (index + 0.5), top + height / 2).lean(index === 0 ? -2 : 2);
    photo.setDepth(DEPTH.cards).bust.face.express(view.winner === "table" ? "sad" : "smug");
  });
}

/** The odd side at the result: behind bars, cheering, or on a card where there are many. */
export function showCulprits(scene: Phaser.Scene, lineup: Lineup, stage: Frame, view: PartyView): void {
  const { winner } = view;
  const seats = seatsOf(view, view.lineup).filter((seat) => seat.side === "odd");
  if (seats.length === view.lineup.length) return groupPhoto(scene, stage, seats);
  if (seats.length > 2) return wantedList(scene, stage, seats, winner === "impostors");
  const [x, floor, { width }] = [stage.left + stage.width / 2, stage.top + stage.height, stage];
  const isAlone = seats.length === 1;
  const size = {
    y: floor,
    scale: isAlone ? 1 : 0.74,
    pitch: isAlone ? 240 : (width - 36) / 2,
    bust: false,
    ceiling: HEADER_HEIGHT,
  };
  new Beam(lineup).shineOn({ ...size, x, scale: width / 390 });
  seats.forEach((seat, index) => {
    const spot = { ...size, x: isAlone ? x : x + (index - 0.5) * (size.pitch + 8) };
    const mood = winner === "impostors" ? "cheering" : winner === "table" ? "out" : "idle";
    lineup.place(seat, spot).wear({
      name: seat.name,
      light: "lit",
      costume: seat.power || undefined,
      mood,
      tag: { word: roleOf(seat), look: "stamp" },
    });
  });
  if (winner !== "table") return;
  const edge = width / 2 - 4;
  const bars = cell(scene, x, floor, width, isAlone ? [-edge, -124, 124, edge] : [-edge, 0, edge]);
  arrive(bars, { y: -600 }, { duration: 600, ease: "Bounce.Out" });
}
