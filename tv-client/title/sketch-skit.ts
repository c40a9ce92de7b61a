import { CAST } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { tube } from "../../common/art/shapes.ts";
import { pop, swing } from "../drawing/motion.ts";
import { EXAMPLE_PAPER, EXAMPLE_SPAN, exampleLine } from "../sketch/example.ts";
import { pencilShapes } from "../sketch/pencil.ts";
import * as props from "./props.ts";
import { SPOTLIGHTS } from "./spotlights.ts";
import type { Skit, Stage } from "./stage.ts";

const SHEET = { span: EXAMPLE_SPAN, scale: 0.74 };

/** One artist knows what it is meant to be. The other is proud of a squiggle. */
function squiggle(stage: Stage): void {
  stage.prop(0, -90, tube("M-70-70L-100 84M70-70L100 84", 14, PALETTE.leather), { span: 230 });
  const sure = stage.actor(-244, { expression: "smug", gaze: [1, 0], tilt: 6, right: [110, -230] }, "mime", 0.86);
  const lost = stage.actor(
    244,
    { expression: "worried", gaze: [-1, 0], left: [-100, -210], sweats: true },
    "mime",
    0.86,
  );
  const known = [...exampleLine(0, CAST.fox.coat), ...exampleLine(1, CAST.frog.coat)];
  stage.prop(0, -300, [...EXAMPLE_PAPER, ...known], SHEET);
  const pencil = stage.prop(104, -262, pencilShapes(CAST.panda.coat), { span: 390, scale: 0.62 }).lean(232);
  stage.at(500, () => swing(pencil, { x: 84, y: -292 }, { duration: 130 }, 3));
  stage.at(1200, () => {
    pop(stage.prop(0, -300, exampleLine(2, CAST.panda.coat), SHEET));
    pencil.setVisible(false);
    lost.pose({ expression: "happy", tilt: 8, left: [-90, -380], right: [90, -380] });
  });
  stage.at(1900, () => {
    sure.pose({ expression: "glare", tilt: 12 });
    pop(stage.prop(-230, -450, props.QUERY));
  });
  stage.at(2500, () => lost.pose({ expression: "wide", tilt: 0, left: [-70, -140], right: [70, -140] }));
}

export const SKETCH_SKIT: Skit = { light: SPOTLIGHTS.lens, actors: 2, play: squiggle };
