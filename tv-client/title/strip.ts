import type Phaser from "phaser";
import { mix, PALETTE } from "../../common/art/palette.ts";
import { inked } from "../../common/art/shapes.ts";
import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { group, type Group } from "../drawing/group.ts";
import { Label } from "../drawing/label.ts";
import { swing } from "../drawing/motion.ts";
import { colourOf, drawing } from "../drawing/paint.ts";
import { around } from "../drawing/picture.ts";
import { CENTRE, MARGIN, WIDTH } from "../drawing/screen.ts";
import { stamp, STAMP_GREEN } from "../widgets/stamp.ts";
import { timesTwo } from "../widgets/times-two.ts";

const Y = 920;
const COLD_BLUE = "#2A62A8";

function file(scene: Phaser.Scene, width: number, fill: string): Phaser.GameObjects.GameObject {
  const d = `M${-width / 2} 42V-42q0-8 8-8h${width * 0.3}l12 12H${width / 2 - 6}q6 0 6 6V42Z`;
  return drawing(scene, around(width + 8, 108), [inked(d, fill, 3)]);
}

/** The night's cases in a row: how each has ended, the one that is next, and the last, which pays double. */
export function caseStrip(scene: Phaser.Scene, { cases, number, played }: PartyView["night"]): Group {
  const pitch = Math.min(260, (WIDTH - 2 * MARGIN) / cases);
  const width = Math.min(150, pitch - 22);
  const xOf = (index: number): number => Math.round(CENTRE + (index - (cases - 1) / 2) * pitch);
  const thread = scene.add.graphics();
  thread.fillStyle(colourOf(PALETTE.line)).fillRect(xOf(0), Y - 2, xOf(cases - 1) - xOf(0), 8);
  thread.fillStyle(colourOf(PALETTE.amber)).fillRect(xOf(0), Y - 2, xOf(number - 1) - xOf(0), 8);

  const files = Array.from({ length: cases }, (_, index) => {
    const [isNow, isLast] = [index === number - 1, index === cases - 1];
    const past = index < number - 1 ? played[index] : undefined;
    const later = isLast ? PALETTE.red : PALETTE.wall;
    const fill = past ? mix(PALETTE.folder, PALETTE.ink, 0.25) : isNow ? PALETTE.amber : later;
    const colour = isNow ? PALETTE.ink : isLast ? PALETTE.cream : PALETTE.mist;
    const mark = past
      ? stamp(
          scene,
          0,
          4,
          text.tvNight[past.solved ? "solved" : "cold"],
          34,
          pitch - 10,
          past.solved ? STAMP_GREEN : COLD_BLUE,
        )
      : isLast
        ? timesTwo(scene, 0, 4, 72, colour)
        : new Label(scene, 0, 4, String(index + 1), { font: "headline", size: isNow ? 72 : 56, width, colour });
    const whole = group(scene, xOf(index), Y, [file(scene, width + (isNow ? 12 : 0), fill), mark]).lean(isNow ? -3 : 0);
    if (isNow) swing(whole, { y: Y - 8 }, { duration: 500 });
    const caption = past ? text.games[past.game].name : isLast ? text.night.double : isNow ? text.tvNight.now : "";
    const words = new Label(scene, xOf(index), 0, caption, {
      font: "name",
      size: 32,
      width: pitch - 8,
      lines: 2,
      height: 62,
      colour: isNow ? PALETTE.amber : colour,
    });
    return [whole, words.setY(Y + 52 + words.extent.height / 2)];
  });
  return group(scene, 0, 0, [thread, ...files.flat()]);
}
