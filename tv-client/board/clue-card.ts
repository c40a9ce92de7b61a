import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, line } from "../../common/art/shapes.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { sheet } from "../drawing/paint.ts";
import type { Size } from "../drawing/flow.ts";
import { clueFlow, slipsFit, type Slip } from "../widgets/clue-flow.ts";
import { slipsOf } from "./evidence.ts";
import { centrePlace, MOST_PHOTOS, photoPlaces } from "./layout.ts";

const PADDING = { x: 18, y: 6 };
const [HEADS, SHORTEST, EACH_EARLIER] = [[76, 108, 140], 150, 44];

const within = ({ width }: Size, height: number): Size => ({
  width: width - 2 * PADDING.x,
  height: height - 2 * PADDING.y,
});

/** The height of a card, and of the part above its rule, which holds the newest clue. Null if the clues overflow. */
function partsOf(slips: Slip[], room: Size): { head: number; height: number } | null {
  const [newest, ...earlier] = slips;
  if (!newest || newest.look === "earlier" || earlier.length === 0) {
    const height = [SHORTEST, room.height].find((option) => slipsFit(slips, within(room, option)));
    return height ? { head: height, height } : null;
  }
  for (const head of HEADS.filter((option) => slipsFit([newest], within(room, option)))) {
    const snug = Math.min(room.height, head + 20 + EACH_EARLIER * earlier.length);
    const height = [snug, room.height].find((option) => slipsFit(earlier, within(room, option - head)));
    if (height) return { head, height };
  }
  return null;
}

/** Whether every player can have a photo and a card, at the side or in the centre, with all of their clues on it. */
export function hasPhotoBoard(view: PartyView): boolean {
  const [side] = photoPlaces(view.lineup.length);
  if (!side || view.lineup.length > MOST_PHOTOS) return false;
  return seatsOf(view, view.lineup).every((seat) =>
    [side, centrePlace(true)].every(({ card }) => partsOf(slipsOf(view, seat), card)),
  );
}

/** An index card of one player's clues, centred. */
export function clueCard(
  scene: Phaser.Scene,
  slips: Slip[],
  room: Size,
  isOut: boolean,
): { card: Group; height: number } {
  const { head, height } = partsOf(slips, room) ?? { head: room.height, height: room.height };
  const [left, top, { width }] = [-room.width / 2, -height / 2, room];
  const isAlone = slips.length === 1;
  const part = (shown: Slip[], from: number, tall: number): Group =>
    clueFlow(
      scene,
      { left: left + PADDING.x, top: from + PADDING.y, ...within(room, tall) },
      shown,
      isAlone ? 62 : 50,
      isAlone ? "centre" : "left",
    ).marquee;
  const isQuestion = isAlone && slips[0]?.look === "aside";
  const paper = isOut ? PALETTE.mist : isQuestion ? PALETTE.glow : head === height ? "#FFFFFF" : PALETTE.cream;
  const children =
    head === height
      ? [sheet(scene, width, height, paper), part(slips, top, height)]
      : [
          sheet(scene, width, height, paper, [
            { d: box(left + 2, top + 2, width - 4, head - 2, 6), fill: "#FFFFFF" },
            line(`M${left + 3} ${top + head}h${width - 6}`, 3, PALETTE.red),
          ]),
          part(slips.slice(0, 1), top, head),
          part(slips.slice(1), top + head, height - head),
        ];
  return { card: group(scene, 0, 0, children), height };
}
