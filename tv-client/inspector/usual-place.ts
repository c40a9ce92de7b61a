import type { PartyView } from "../../common/protocol/view.ts";
import { HEADER_HEIGHT } from "../drawing/screen.ts";
import type { InspectorPlace } from "../scenes/shared/screen.ts";
import { HEADER_RIGHT } from "../widgets/header.ts";
import { headerLeft } from "../widgets/stopwatch.ts";

/** Where his head comes up behind the wall, if the headline stops short of it. */
const BESIDE_HEADLINE = { left: HEADER_RIGHT - 220, top: 12, width: 230, height: HEADER_HEIGHT - 12 };
const ABOVE_HEADLINE = { left: HEADER_RIGHT - 100, top: 6, width: 108, height: 86 };

/** In place of the header's line of detail, and clear of the accents on the headline's capitals. */
export function inHeader(view: PartyView, headlineRight: number): InspectorPlace {
  const figure = headlineRight < BESIDE_HEADLINE.left ? BESIDE_HEADLINE : ABOVE_HEADLINE;
  const left = headerLeft(view) - 10;
  return { figure, bubble: { left, top: 10, width: figure.left - 16 - left, height: 66 } };
}
