import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { countPin } from "../board/marks.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import type { Frame } from "../drawing/picture.ts";
import { callMark } from "../replay/call-mark.ts";
import { callsOf, hasWon } from "../replay/record.ts";
import { inSpeakingOrder } from "../replay/script.ts";
import { avatar } from "../widgets/figure.ts";
import { trayOf } from "./layout.ts";
import { chip, inTray } from "./tray.ts";

const ONE_ROW_UP_TO = 6;
const ODD_PINK = "#FFC9BD";

/** At the result: each player, and whom they voted for. Above six there are two rows, and faces stand for names. */
export function ballotTray(scene: Phaser.Scene, paper: Frame, view: PartyView, litId = ""): Group {
  const [seats, tray] = [inSpeakingOrder(view), trayOf(paper)];
  const rows = seats.length > ONE_ROW_UP_TO ? 2 : 1;
  const columns = Math.ceil(seats.length / rows);
  const [width, height] = [tray.width / columns, (tray.height + 4) / rows];
  const chips = seats.map((seat, index) => {
    const call = callsOf(view, seat).pop();
    const fill = seat.id === litId ? PALETTE.amber : seat.side === "odd" ? ODD_PINK : PALETTE.cream;
    const face = view.winner === "void" ? "neutral" : hasWon(view, seat) ? "happy" : "sad";
    const name = { font: "name", size: 36, width: width - 14, lines: 2, height: 58, colour: PALETTE.ink } as const;
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return group(scene, (column - (columns - 1) / 2) * width, (row - (rows - 1) / 2) * height, [
      chip(scene, width - 4, height - 4, fill),
      rows === 1 && new Label(scene, 0, -30, seat.name, { ...name, typed: true }),
      group(scene, 0, rows === 1 ? 26 : -2, [
        avatar(scene, call ? -42 : 0, 0, seat.character, 50, face),
        call && (call.kind === "count" ? countPin(scene, 30, 0, call.ballots, 22) : callMark(scene, 64, call)),
      ]),
    ]);
  });
  return inTray(scene, paper, chips);
}
