import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import { seatsOf, TITLE_MS } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Bust } from "../components/bust.tsx";
import { Button } from "../components/button.tsx";
import { CaseTrack } from "../components/case-track.tsx";
import { Footer } from "../components/footer.tsx";
import { useHasPassed } from "../components/server-time.ts";
import { Emblem } from "../components/twist.tsx";

const LOOKS = ["glance", "smug", "worried"] as const;

/** The deal's title card, until its time is up or it is tapped away. */
export function useTitleCard(view: PartyView, label: string): JSX.Element | null {
  const [dismissedAt, setDismissedAt] = useState(0);
  const isOver = useHasPassed(view.titleAt + TITLE_MS) && !view.paused;
  if (view.titleAt === 0 || isOver || dismissedAt === view.titleAt) return null;
  return <TitleCard view={view} label={label} onTap={() => setDismissedAt(view.titleAt)} />;
}

/** The first to speak, with looks that go by their place and tell nothing. */
function Parade({ view }: { view: PartyView }): JSX.Element {
  const seats = seatsOf(view, view.order.slice(0, LOOKS.length));
  return (
    <svg class="parade" viewBox="-330 -160 660 290" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <ellipse cy="130" rx="330" ry="285" />
      {seats.map(({ character }, place) => (
        <g transform={`translate(${(place - (seats.length - 1) / 2) * 190} ${place === 1 ? -10 : 14})`}>
          <Bust character={character} expression={LOOKS[place] ?? "neutral"} />
        </g>
      ))}
    </svg>
  );
}

function TitleCard({ view, label, onTap }: { view: PartyView; label: string; onTap: () => void }): JSX.Element {
  const { night, twist } = view;
  const game = text.games[view.game];
  return (
    <div class="screen">
      {/* With a meaning, it lets a second press on "Start" go by. */}
      <div class="content title-card" data-meaning="title" onClick={onTap}>
        <div class="dossier">
          <p class="tab">{night.cases > 0 ? text.night.caseOf(night.number, night.cases) : text.night.freePlay}</p>
          <h1>{game.name}</h1>
          <p>{game.pitch}</p>
          {night.double && <p class="stamp">{text.night.double}</p>}
          {twist && (
            <div class="twist-slip">
              <p class="label">{text.phoneNight.twist}</p>
              <Emblem twist={twist} />
              <h2>{text.twists[twist].name}</h2>
              <p class="rule">{text.twists[twist].rule}</p>
            </div>
          )}
        </div>
        <Parade view={view} />
        <CaseTrack night={night} />
      </div>
      <Footer>
        <Button onTap={onTap}>{label}</Button>
      </Footer>
    </div>
  );
}
