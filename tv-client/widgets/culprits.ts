import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, tube } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import type { Winner } from "../../common/protocol/vocabulary.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { arrive } from "../drawing/motion.ts";
import { drawing } from "../drawing/paint.ts";
import { DEPTH, HEADER_HEIGHT } from "../drawing/screen.ts";
import type { Lineup } from "../scenes/shared/lineup.ts";
import { Beam } from "./beam.ts";
import { avatar } from "./figure.ts";
import { indexCard, LEAD_HEIGHT } from "./index-card.ts";

const FLOOR = 930;
const roleOf = (seat: NamedSeat): string => seat.role && text.roles[seat.role];

/** The bars stand between and beside the suspects, so that every face and name stays clear. */
function cell(scene: Phaser.Scene, x: number, width: number, barsAt: number[]): Group {
  const height = FLOOR + 14 - HEADER_HEIGHT;
  const bars = barsAt.flatMap((at) => tube(`M${at} 12V${height - 12}`, 12, PALETTE.steel));
  const rails = [110, height - 22].map((y) => inked(box(-width / 2, y, width, 22, 4), PALETTE.steel));
  const frame = { left: -width / 2 - 6, top: 0, width: width + 12, height };
  return group(scene, x, HEADER_HEIGHT, [drawing(scene, frame, [...bars, ...rails])]).setDepth(DEPTH.furniture);
}

function wantedList(scene: Phaser.Scene, x: number, width: number, seats: NamedSeat[]): void {
  const rowHeight = Math.min(104, 648 / seats.length);
  const height = LEAD_HEIGHT + rowHeight * seats.length + 8;
  const list = indexCard(scene, { x, y: 236 + height / 2, width, height }, text.tv.theImpostors).setDepth(DEPTH.cards);
  seats.forEach((seat, index) => {
    const y = -height / 2 + LEAD_HEIGHT + 4 + rowHeight * (index + 0.5);
    const [left, portrait] = [-width / 2 + 14, rowHeight - 16];
    const style = { width: width - portrait - 38, align: "left" } as const;
    list.add([
      avatar(scene, left + portrait / 2, y, seat.character, portrait),
      new Label(scene, left + portrait + 10, y - rowHeight * 0.21, seat.name, {
        ...style,
        font: "name",
        typed: true,
        size: rowHeight * 0.46,
        colour: PALETTE.ink,
      }),
      new Label(scene, left + portrait + 10, y + rowHeight * 0.24, roleOf(seat), {
        ...style,
        font: "body",
        size: 30,
        height: 30,
        colour: PALETTE.red,
      }),
    ]);
  });
}

/** The odd side at the result: behind bars, cheering, or as a list where there are many. */
export function showCulprits(
  scene: Phaser.Scene,
  lineup: Lineup,
  x: number,
  width: number,
  seats: NamedSeat[],
  winner: Winner | "",
): void {
  if (seats.length > 2) return wantedList(scene, x, width, seats);
  const isAlone = seats.length === 1;
  const size = {
    y: FLOOR,
    scale: isAlone ? 1.15 : 0.8,
    pitch: isAlone ? 240 : (width - 56) / 2,
    bust: false,
    ceiling: HEADER_HEIGHT,
  };
  new Beam(lineup).shineOn({ ...size, x, scale: width / 390 });
  seats.forEach((seat, index) => {
    const spot = { ...size, x: isAlone ? x : x + (index - 0.5) * (size.pitch + 16) };
    const mood = winner === "impostors" ? "cheering" : winner === "table" ? "out" : "idle";
    lineup.place(seat, spot).wear({
      name: seat.name,
      light: "lit",
      mood,
      tag: { word: roleOf(seat), look: "stamp" },
    });
  });
  if (winner !== "table") return;
  const edge = width / 2 - 10;
  const bars = cell(scene, x, width, isAlone ? [-edge, -136, 136, edge] : [-edge, 0, edge]);
  arrive(bars, { y: -600 }, { duration: 600, ease: "Bounce.Out" });
}
