import type Phaser from "phaser";
import { PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked, line, type Shape } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label, measure, type TextStyle } from "../drawing/label.ts";
import { drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { avatar } from "../widgets/figure.ts";
import { sign, STAMP_GREEN } from "../widgets/stamp.ts";
import type { Call } from "./record.ts";

const WORDS: TextStyle = { font: "name", size: 30, width: 130, colour: PALETTE.ink, align: "right" };
const [FACE, ARROW, EVERYONE] = [54, 26, 96];

const wordsOf = (call: Call): string =>
  call.kind === "count" ? text.evidence.ballots(call.ballots) : call.kind === "tip" ? text.evidence.tip : "";

const targetWidth = (call: Call): number => (call.kind === "count" ? 0 : call.suspect ? FACE : EVERYONE);

export function callWidth(call: Call): number {
  return targetWidth(call) + (call.kind === "ballot" ? ARROW : measure(wordsOf(call), WORDS).width + 6) + 8;
}

function verdict(isRight: boolean): Shape[] {
  return [
    inked(ellipse(0, 0, 13), isRight ? STAMP_GREEN : PALETTE.red, 2.5),
    line(isRight ? "M-6 0l4 5l8-10" : "M-5-5l10 10m0-10l-10 10", 3.5, "#FFFFFF"),
  ];
}

/** An arrow or a word, then the face of whoever was named, ticked or crossed. It ends at `right`. */
export function callMark(scene: Phaser.Scene, right: number, call: Call): Group {
  const width = targetWidth(call);
  const lead =
    call.kind === "ballot"
      ? drawing(scene, around(28), [line("M-10 0h18m-8-8l8 8l-8 8", 4.5, PALETTE.wall)]).setX(
          -width / 2 - ARROW / 2 - 1,
        )
      : new Label(scene, -width / 2 - 6, 0, wordsOf(call), WORDS);
  if (call.kind === "count") return group(scene, right, 0, [lead]);
  return group(scene, right - width / 2, 0, [
    lead,
    call.suspect ? avatar(scene, 0, 0, call.suspect, FACE) : sign(scene, 0, 0, text.evidence.everyone, EVERYONE, "ink"),
    drawing(scene, around(32), verdict(call.isRight)).setPosition(width / 2 - 7, 20),
  ]);
}
