import type { JSX } from "preact";
import { CAST } from "../../common/art/cast.ts";
import { PALETTE } from "../../common/art/palette.ts";
import { box, inked, line, tube, type Shape } from "../../common/art/shapes.ts";
import { plain } from "../../common/locales/emphasis.ts";
import { text } from "../../common/locales/text.ts";
import { storyOf } from "../../common/present/story.ts";
import { Shapes } from "../../common/ui/figure.tsx";
import { Ballot } from "../components/ballot.tsx";
import { Bust } from "../components/bust.tsx";
import { Countdown } from "../components/countdown.tsx";
import { HostShortcut } from "../components/host-shortcut.tsx";
import { Sidelines } from "../components/sidelines.tsx";
import { act, type Player } from "../session.ts";

const BARS = [-560, -410, -260, -108, 108, 260, 410, 560].flatMap((x) => tube(`M${x}-170V90`, 13, PALETTE.steel));

/** A ghost's ballot comes before their tip, and so does an open vote for a ghost or the host. */
export function isInTheCells({ view, isHost, me: { inPlay, secret } }: Player): boolean {
  if (view.phase === "fingers" && (isHost || view.twist === "ghosts")) return false;
  const hasBallot = (secret?.targets.length ?? 0) > 0;
  return !inPlay && !hasBallot && view.phase !== "deal" && secret?.may.includes("tip") === true;
}

/** One scratch on the wall for each round. */
function tally(rounds: number): Shape[] {
  return Array.from({ length: Math.min(rounds, 10) }, (_, index) => {
    const [place, top] = [index % 5, -110 + 56 * Math.floor(index / 5)];
    return line(place === 4 ? `M-222 ${top + 32}l72-24` : `M${-210 + place * 16} ${top}l-2 40`, 5, PALETTE.mist);
  });
}

function Cell({ player: { view, me } }: { player: Player }): JSX.Element {
  const { character } = me;
  const paws = [-108, 108].flatMap((x) => [
    inked(box(x - 20, -10, 40, 42, 14), CAST[character].paw, 4.5),
    line(`M${x - 6} 4h18M${x - 6} 17h18`, 3.5),
  ]);
  return (
    <div class="cell">
      <svg viewBox="-110 -150 220 200" aria-hidden="true">
        <path d="M150-170H330L150 90H-170Z" fill={PALETTE.mist} opacity="0.12" />
        <Shapes of={tally(view.round)} />
        <Bust character={character} expression={me.secret?.tip ? "smug" : "glance"} />
        <Shapes of={[...BARS, ...paws]} />
      </svg>
      <Countdown view={view} />
      <p>{plain(storyOf(view, true).headline)}</p>
    </div>
  );
}

/** Whoever is out follows the round from here, and names a suspect. */
export function Cells({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const { headline, detail, ...wording } = text.phoneNight.cells;
  return (
    <Ballot
      view={view}
      suspectIds={view.order}
      castId={me.secret?.tip}
      isSealed
      story={{ headline, detail }}
      wording={wording}
      remark={text.phone.youAreOut}
      picture={<Cell player={player} />}
      onCast={(seatId) => act("tip", { seatId })}
    >
      <HostShortcut player={player} />
      <Sidelines player={player} />
    </Ballot>
  );
}
