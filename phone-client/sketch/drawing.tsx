import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { lineStrikes } from "../../common/present/moderation.ts";
import { offered } from "../../common/present/rows.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Button } from "../components/button.tsx";
import { ControlButton } from "../components/confirm.tsx";
import { player } from "../session.ts";
import { Easel, FinishedLines, finishedStrokes } from "./easel.tsx";
import { LiveLine, Replay } from "./tracing.tsx";

/** While the lines go on, the host has the picked player's at hand, or else the one being drawn. */
function Strikes({ view, pickedId }: { view: PartyView; pickedId: string }): JSX.Element {
  const [newest] = view.strokes[view.clues.length]?.points.length ? lineStrikes(view) : [];
  const strikes = pickedId ? lineStrikes(view, pickedId) : offered([newest]);
  return (
    <>
      {strikes.map((strike) => (
        <ControlButton key={strike.id} control={strike} />
      ))}
    </>
  );
}

/** The sheet, for anyone who does not have the pen. `suspectId` is pencilled on a ballot, which picks them out too. */
export function Drawing({ view, suspectId = "" }: { view: PartyView; suspectId?: string }): JSX.Element {
  const [pickedId, pick] = useState("");
  useLayoutEffect(() => pick(view.seats[suspectId] ? suspectId : ""), [suspectId]);
  const live = view.strokes[view.clues.length];
  return (
    <>
      <Easel view={view} pickedId={pickedId} onPick={pick}>
        <FinishedLines view={view} pickedId={pickedId} />
        {live && <LiveLine key={view.step} view={view} stroke={live} />}
      </Easel>
      {live && player.value?.isHost && <Strikes view={view} pickedId={pickedId} />}
      {live && view.clues.length > 0 && <p class="aside small">{text.sketch.tapAName}</p>}
    </>
  );
}

/** At the result it draws itself again, once it has been scrolled to. */
export function ReplayedDrawing({ view }: { view: PartyView }): JSX.Element | null {
  const [pickedId, pick] = useState("");
  /** When the replay began, or 0 for none. */
  const [playedAt, play] = useState(0);
  const paper = useRef<HTMLDivElement>(null);
  const strokes = finishedStrokes(view);
  function replay(): void {
    pick("");
    play(performance.now());
  }
  function pickOut(seatId: string): void {
    pick(seatId);
    play(0);
  }
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some(({ intersectionRatio }) => intersectionRatio >= 0.6)) return;
        watcher.disconnect();
        replay();
      },
      { threshold: 0.6 },
    );
    if (paper.current) watcher.observe(paper.current);
    return () => watcher.disconnect();
  }, []);
  if (strokes.length === 0) return null;
  return (
    <>
      <Easel view={view} pickedId={pickedId} onPick={pickOut} paper={paper}>
        {playedAt > 0 ? (
          <Replay key={playedAt} view={view} strokes={strokes} />
        ) : (
          <FinishedLines view={view} pickedId={pickedId} />
        )}
      </Easel>
      <Button look="quiet" atOnce onTap={replay}>
        {text.sketch.replay}
      </Button>
    </>
  );
}
