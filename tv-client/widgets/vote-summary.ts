import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, line } from "../../common/art/shapes.ts";
import type { Pile } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { drawing } from "../drawing/paint.ts";
import { avatar } from "./figure.ts";

export const VOTE_ROW_HEIGHT = 68;
const GAP = 10;
const [VOTER, SUSPECT, ARROW] = [46, 54, 44];

/** Who voted for whom, as faces and arrows. The biggest piles come first, and any that do not fit are left to the phones. */
export function voteSummary(
  scene: Phaser.Scene,
  view: PartyView,
  piles: Pile[],
  width: number,
  mostRows: number,
): Group {
  const rows: { chips: Group[]; width: number }[] = [];
  for (const { suspectId, voterIds } of piles) {
    const spacing = Math.min(VOTER - 4, (width - VOTER - ARROW - SUSPECT - 20) / Math.max(1, voterIds.length - 1));
    const arrowLeft = 8 + VOTER + spacing * (voterIds.length - 1);
    const chipWidth = arrowLeft + ARROW + SUSPECT + 6;
    let row = rows.find((open) => open.width + GAP + chipWidth <= width);
    if (!row && rows.length === mostRows) continue;
    if (!row) rows.push((row = { chips: [], width: -GAP }));
    const plate = [
      { d: box(0, -31, chipWidth, 62, 31), fill: PALETTE.ink },
      line(`M${arrowLeft + 9} 0h26m-10-10l10 10l-10 10`, 5, PALETTE.amber),
    ];
    row.chips.push(
      group(scene, row.width + GAP, 0, [
        drawing(scene, { left: 0, top: -32, width: chipWidth, height: 64 }, plate),
        ...voterIds.map((id, index) =>
          avatar(scene, 8 + VOTER / 2 + spacing * index, 0, view.seats[id]?.character, VOTER),
        ),
        avatar(scene, arrowLeft + ARROW + SUSPECT / 2, 0, view.seats[suspectId]?.character, SUSPECT),
      ]),
    );
    row.width += GAP + chipWidth;
  }
  return group(
    scene,
    0,
    0,
    rows.map((row, index) => group(scene, -row.width / 2, VOTE_ROW_HEIGHT * (index + 0.5), row.chips)),
  );
}
