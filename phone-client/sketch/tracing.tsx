import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lineUpTo } from "../../common/art/line.ts";
import { lengthOf } from "../../common/protocol/points.ts";
import { TRACE_MS } from "../../common/protocol/read-view.ts";
import type { PartyView, StrokeView } from "../../common/protocol/view.ts";
import { BATCH_MS } from "./line-sender.ts";
import { Badge, coatOf, Layer, Line, Lines } from "./lines.tsx";

const REPLAY_MS = { line: 600, most: 7000 };

/** Goes up to `target` over `ms`, from wherever it is, and down at once. */
function useGlide(target: number, ms: number, first = target): number {
  const value = useRef(first);
  const [, redraw] = useState(0);
  const isAtOnce = target < value.current || matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isAtOnce) value.current = target;
  useLayoutEffect(() => {
    const [from, startedAt] = [value.current, performance.now()];
    let frame = 0;
    function advance(): void {
      const share = (performance.now() - startedAt) / ms;
      value.current = share < 1 ? from + (target - from) * share : target;
      redraw(performance.now());
      if (share < 1) frame = requestAnimationFrame(advance);
    }
    if (from < target) frame = requestAnimationFrame(advance);
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return value.current;
}

function PartLine({ view, stroke, share }: { view: PartyView; stroke: StrokeView; share: number }): JSX.Element {
  const points = lineUpTo(stroke.points, share);
  const artist = view.seats[stroke.seatId];
  return (
    <Layer look="live">
      <Line points={points} colour={coatOf(view, stroke.seatId)} />
      {artist && <Badge points={points} character={artist.character} />}
    </Layer>
  );
}

/** Someone else's turn. A person's line comes in batches, and a computer player's all at once. */
export function LiveLine({ view, stroke }: { view: PartyView; stroke: StrokeView }): JSX.Element {
  const length = lengthOf(stroke.points);
  const shown = useGlide(length, view.seats[stroke.seatId]?.bot ? TRACE_MS : BATCH_MS * 1.25);
  return <PartLine view={view} stroke={stroke} share={length > 0 ? shown / length : 1} />;
}

/** Draws the lines again, one after another. */
export function Replay({ view, strokes }: { view: PartyView; strokes: StrokeView[] }): JSX.Element {
  const place = useGlide(strokes.length, Math.min(REPLAY_MS.most, REPLAY_MS.line * strokes.length), 0);
  const present = strokes[Math.floor(place)];
  return (
    <>
      <Layer>
        <Lines view={view} strokes={strokes.slice(0, Math.floor(place))} />
      </Layer>
      {present && <PartLine view={view} stroke={present} share={place % 1} />}
    </>
  );
}
