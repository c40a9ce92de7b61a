import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked } from "../../common/art/shapes.ts";
import { isRightToLeft } from "../drawing/direction.ts";
import { flow, type Size } from "../drawing/flow.ts";
import { group, type Group } from "../drawing/group.ts";
import { ENDLESS, Label, measure, type TextStyle } from "../drawing/label.ts";
import { Marquee } from "../drawing/marquee.ts";
import { drawing } from "../drawing/paint.ts";
import { around, type Frame } from "../drawing/picture.ts";
import { SMALLEST_TEXT } from "../drawing/screen.ts";

/** A clue, or a few words that stand where one would. */
export interface Slip {
  text: string;
  /** Such as the round that it is from. */
  tag?: string;
  look: keyof typeof LOOKS;
}

const LOOKS = {
  plain: { colour: PALETTE.ink, plate: "", share: 1 },
  earlier: { colour: PALETTE.wall, plate: "", share: 0.76 },
  faded: { colour: PALETTE.leather, plate: "", share: 0.76 },
  aside: { colour: PALETTE.deskEdge, plate: "", share: 1 },
  paper: { colour: PALETTE.ink, plate: "#FFFFFF", share: 1 },
  red: { colour: "#FFFFFF", plate: PALETTE.red, share: 1 },
  amber: { colour: PALETTE.ink, plate: PALETTE.amber, share: 1 },
  dark: { colour: PALETTE.cream, plate: PALETTE.wall, share: 1 },
};
const TAG: TextStyle = { font: "name", size: SMALLEST_TEXT, width: 200, colour: PALETTE.leather, align: "left" };
const [GAP, PLATE_GAP, PADDING, TAG_GAP, LEAST_PLATE] = [22, 8, 10, 7, 35];

interface Setting {
  font: TextStyle["font"];
  size: number;
  wraps: boolean;
}

interface SetSlip extends Size {
  slip: Slip;
  style: TextStyle;
  isWhole: boolean;
}

function set(slip: Slip, { font, size, wraps }: Setting, room: number): SetSlip {
  const { colour, plate, share } = LOOKS[slip.look];
  const extra = (slip.tag ? measure(slip.tag, TAG).width + TAG_GAP : 0) + (plate ? 2 * PADDING : 0);
  const style: TextStyle = {
    font: slip.look === "aside" ? "name" : font,
    size: Math.round(size * share),
    width: wraps ? room - extra : ENDLESS,
    lines: wraps ? 6 : 1,
    colour,
    align: "left",
    typed: slip.look !== "aside",
  };
  const { width, height, isWhole } = measure(slip.text, style);
  return {
    slip,
    style,
    isWhole,
    width: width + extra,
    height: plate ? Math.max(LEAST_PLATE, height + (style.size - SMALLEST_TEXT) / 3) : height,
  };
}

/** From the best to read to the tightest: large on one line each, then wrapped, then in the narrow face. */
function settingsFrom(largest: number, isAlone: boolean): Setting[] {
  const wrapsAt = Math.min(largest, isAlone ? 44 : 36);
  const sizes = (from: number, to: number): number[] =>
    Array.from({ length: Math.max(0, Math.floor((from - to) / 2) + 1) }, (_, step) => from - 2 * step);
  return [
    ...sizes(largest, Math.max(wrapsAt - 2, SMALLEST_TEXT)).map((size): Setting => ({
      font: "body",
      size,
      wraps: false,
    })),
    ...sizes(wrapsAt, SMALLEST_TEXT).map((size): Setting => ({ font: "body", size, wraps: true })),
    { font: "name", size: SMALLEST_TEXT, wraps: true },
  ];
}

interface Plan {
  slips: SetSlip[];
  frames: Frame[];
  height: number;
}

function laidOut(slips: SetSlip[], width: number): Plan {
  return { slips, ...flow(slips, width, slips.some(({ slip }) => LOOKS[slip.look].plate) ? PLATE_GAP : GAP) };
}

function planOf(slips: Slip[], { width, height }: Size, largest: number): Plan | null {
  for (const setting of settingsFrom(largest, slips.length === 1)) {
    const all = slips.map((slip) => set(slip, setting, width));
    if (all.some((slip) => !slip.isWhole || slip.width > width + 0.5)) continue;
    const plan = laidOut(all, width);
    if (plan.height <= height + 1) return plan;
  }
  return null;
}

/** Whether they can all be read at once in this room. */
export function slipsFit(slips: Slip[], room: Size): boolean {
  return planOf(slips, room, SMALLEST_TEXT) !== null;
}

function drawn(scene: Phaser.Scene, { slip, style }: SetSlip, { left, top, width, height }: Frame): Group {
  const { plate } = LOOKS[slip.look];
  const start = -width / 2 + (plate ? PADDING : 0);
  const tag = slip.tag ? new Label(scene, start, 0, slip.tag, TAG) : null;
  return group(scene, left + width / 2, top + height / 2, [
    plate &&
      drawing(scene, around(width + 4, height), [
        inked(box(-width / 2, 1.5 - height / 2, width, height - 3, 7), plate, 2.5),
      ]),
    tag,
    new Label(scene, start + (tag ? tag.extent.width + TAG_GAP : 0), 0, slip.text, style),
  ]);
}

/** Clues as large as the room allows, and on one line that scrolls if it does not allow them all. None is cut or squeezed. */
export function clueFlow(
  scene: Phaser.Scene,
  room: Frame,
  slips: Slip[],
  largest: number,
  align: "left" | "centre" = "left",
): { marquee: Marquee; slips: Group[] } {
  const narrow: Setting = { font: "name", size: SMALLEST_TEXT, wraps: false };
  const plan =
    planOf(slips, room, largest) ??
    laidOut(
      slips.map((slip) => set(slip, narrow, ENDLESS)),
      Infinity,
    );
  const placed = plan.slips.flatMap((slip, index) => {
    const frame = plan.frames[index];
    return frame ? [{ slip, frame }] : [];
  });
  const things = placed.map(({ slip, frame }) => drawn(scene, slip, frame));
  const spans = placed.map(({ slip, frame }) => ({ ...frame, isRightToLeft: isRightToLeft(slip.slip.text, true) }));
  const spare = Math.max(0, room.width - Math.max(...plan.frames.map(({ left, width }) => left + width)));
  const left = room.left + (align === "centre" ? spare / 2 : 0);
  const window = { ...room, left, top: room.top + (room.height - plan.height) / 2, height: plan.height };
  return { marquee: new Marquee(scene, window, things, spans), slips: things };
}
