import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import type { NamedSeat } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import type { Marquee } from "../drawing/marquee.ts";
import type { Frame } from "../drawing/picture.ts";
import { DEPTH } from "../drawing/screen.ts";
import { clueFlow, slipsFit } from "../widgets/clue-flow.ts";
import { faceRow, faceRoom } from "../widgets/face-row.ts";
import type { Face } from "../widgets/face.ts";
import { callMark, callWidth } from "./call-mark.ts";
import { callsOf, hasWon, holdingOf, saidBy } from "./record.ts";
import { standsOut } from "./script.ts";

const ODD_PAPER = "#FFCDBE";

export interface ReplayRow {
  seat: NamedSeat;
  face: Face;
  marquee: Marquee;
  clues: Group[];
  calls: Group[];
}

/** Each part's room, from the row's middle. What they hold follows the name if it has no room of its own. */
interface Parts {
  name: Frame;
  holding: Frame | null;
  clues: Frame;
}

function partsOf(view: PartyView, seat: NamedSeat, { width, height }: Frame, inColumns: boolean): Parts {
  const left = -width / 2 + faceRoom(height) + 14;
  const right = width / 2 - 12 - callsOf(view, seat).reduce((sum, call) => sum + callWidth(call), 0);
  if (!inColumns) {
    const [top, line] = [2 - height / 2, Math.min(56, height * 0.3 + 14)];
    return {
      name: { left, top, width: right - left, height: line },
      holding: null,
      clues: { left, top: top + line - 2, width: right - left, height: height - line - 1 },
    };
  }
  const [who, line] = [Math.round(170 + width * 0.15), Math.min(54, height / 2 - 1)];
  return {
    name: { left, top: -line, width: who, height: line },
    holding: { left, top: -2, width: who, height: line },
    clues: { left: left + who + 14, top: 2 - height / 2, width: right - left - who - 14, height: height - 4 },
  };
}

/** Whether their clues can stand in a column beside their name, which reads better than below it. */
export function suitsColumns(view: PartyView, seat: NamedSeat, place: Frame): boolean {
  const { holding, clues } = partsOf(view, seat, place, true);
  return (
    clues.width >= 260 &&
    slipsFit(saidBy(view, seat), clues) &&
    holding !== null &&
    slipsFit(holdingOf(view, seat), holding)
  );
}

/** One player: who they were, what they held, what they said and whom they named. */
export function replayRow(
  scene: Phaser.Scene,
  view: PartyView,
  seat: NamedSeat,
  place: Frame,
  inColumns: boolean,
): ReplayRow {
  const parts = partsOf(view, seat, place, inColumns);
  const winsAlone = (seat.jested || view.ending === "paranoia") && hasWon(view, seat);
  const colour = winsAlone ? PALETTE.glow : standsOut(view, seat) ? ODD_PAPER : PALETTE.cream;
  const { paper, face } = faceRow(scene, seat, place, { end: -1, colour, dim: false });
  const { left, top, width, height } = parts.name;
  const name = new Label(scene, left, top + height / 2, seat.name, {
    font: "name",
    size: height * 0.86,
    width: parts.holding ? width : Math.max(width - 170, width * 0.6),
    colour: PALETTE.ink,
    align: "left",
    typed: true,
  });
  const taken = name.extent.width + 12;
  const room = parts.holding ?? { left: left + taken, top: top + 1, width: width - taken, height };
  const [whole, brief] = [holdingOf(view, seat), holdingOf(view, seat, true)];
  const holding = clueFlow(scene, room, slipsFit(whole, room) || whole.length < 2 ? whole : brief, 30);
  // Someone who went out early should not shout over those with more to show.
  const largest = view.clues.some(({ round, lap }) => round > 1 || lap > 1) ? 36 : 56;
  const { marquee, slips } = clueFlow(scene, parts.clues, saidBy(view, seat), largest);
  let right = place.width / 2 - 12;
  const calls = callsOf(view, seat)
    .toReversed()
    .map((call) => {
      right -= callWidth(call);
      return callMark(scene, right + callWidth(call), call);
    });
  group(scene, place.left + place.width / 2, place.top + place.height / 2, [
    paper,
    face,
    name,
    holding.marquee,
    marquee,
    ...calls,
  ]).setDepth(DEPTH.cards);
  return { seat, face, marquee, clues: slips, calls };
}
