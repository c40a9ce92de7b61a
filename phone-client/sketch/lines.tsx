import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CAST, headShapes } from "../../common/art/cast.ts";
import { lineShapes } from "../../common/art/line.ts";
import { between, pointsOf } from "../../common/protocol/points.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { ellipse, inked } from "../../common/art/shapes.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import type { PartyView, StrokeView } from "../../common/protocol/view.ts";
import type { Character } from "../../common/protocol/vocabulary.ts";
import { Shapes } from "../../common/ui/figure.tsx";

const { width, height } = LIMITS.sheet;

export function coatOf({ seats }: PartyView, seatId: string): string {
  const seat = seats[seatId];
  return seat ? CAST[seat.character].coat : PALETTE.steel;
}

/** One layer of the sheet, in its units. */
export function Layer({ look, children }: { look?: string; children: ComponentChildren }): JSX.Element {
  return (
    <svg class={look} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      {children}
    </svg>
  );
}

interface LineProps {
  points: number[];
  colour: string;
  boldness?: number;
}

/** Every patch brings each line anew, many times a second, and few of them have changed. */
export function Line({ points, colour, boldness }: LineProps): JSX.Element {
  return useMemo(() => <Shapes of={lineShapes(points, colour, boldness)} />, [points.join(), colour, boldness]);
}

interface LinesProps {
  view: PartyView;
  strokes: StrokeView[];
  /** This player's lines lie on top, and the others fade. */
  pickedId?: string;
  boldness?: number;
}

export function Lines({ view, strokes, pickedId, boldness = 1.25 }: LinesProps): JSX.Element {
  const drawn = (isPicked: boolean): JSX.Element[] =>
    strokes
      .filter(({ seatId }) => (seatId === pickedId) === isPicked)
      .map(({ seatId, lap, points }) => (
        <Line
          key={`${seatId} ${lap}`}
          points={points}
          colour={coatOf(view, seatId)}
          boldness={isPicked ? boldness : 1}
        />
      ));
  return (
    <>
      <g class={pickedId ? "faded" : undefined}>{drawn(false)}</g>
      <g class="picked">{drawn(true)}</g>
    </>
  );
}

const BADGE = { radius: 42, away: 60 };

/** Says whose a line is: a face just beyond its end, on the side away from the rest of it. */
export function Badge({ points, character }: { points: number[]; character: Character }): JSX.Element | null {
  const { radius, away } = BADGE;
  const all = pointsOf(points);
  const at = all[all.length - 1];
  if (!at) return null;
  const middle = all.reduce((mean, point, index) => between(mean, point, 1 / (index + 1)));
  const angle = Math.atan2(at.y - middle.y, at.x - middle.x);
  const x = Math.min(width - radius, Math.max(radius, at.x + away * Math.cos(angle)));
  const y = Math.min(height - radius, Math.max(radius, at.y + away * Math.sin(angle)));
  return (
    <Shapes
      of={[inked(ellipse(16, 16, 20), CAST[character].coat, 2.5), ...headShapes(character)]}
      transform={`translate(${x} ${y}) scale(${radius / 20}) translate(-16 -16)`}
    />
  );
}

/** One player's part of the drawing, small enough for their row in a list. */
export function OwnLines({ view, seatId }: { view: PartyView; seatId: string }): JSX.Element {
  return (
    <Layer look="own-lines">
      <Lines view={view} strokes={view.strokes} pickedId={seatId} boldness={3.6} />
    </Layer>
  );
}
