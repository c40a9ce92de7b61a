import type { ComponentChildren, JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { benchText } from "../../common/present/bench.ts";
import { requestPage } from "../../common/present/host-menu.ts";
import { unfitPage } from "../../common/present/moderation.ts";
import { joined } from "../../common/present/story.ts";
import { wordingOf } from "../../common/present/wording.ts";
import { isBetweenMatches, nameOf } from "../../common/protocol/read-view.ts";
import { recordAt } from "../audience-record.ts";
import { act, type Viewer, type Player } from "../session.ts";
import { openSheet, SheetLink } from "../sheets/sheet.tsx";
import "../styles/classroom.css";
import { Button } from "./button.tsx";
import { holdsCard } from "./card.tsx";
import { HeldClues } from "./held-clues.tsx";
import { HostRows } from "./host-rows.tsx";

/** What holds the party up. `children` go beside the word "paused". */
export function Holdups({
  viewer: { view, isLive, isBlocked },
  children,
}: {
  viewer: Viewer;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <>
      {!isLive && <p class="banner lost">{isBlocked ? text.problems["sockets-blocked"] : text.reconnecting}</p>}
      {view.paused && (
        <div class="banner paused">
          {text.paused}
          {children}
        </div>
      )}
    </>
  );
}

function standingNote(player: Player): string {
  const { view, me } = player;
  if (isBetweenMatches(view) || me.bench) return "";
  const { maxPlayers } = view.rules;
  if (!holdsCard(player))
    return view.seatOrder.length > maxPlayers ? text.phone.watchingTooMany(maxPlayers) : text.phone.watching;
  if (me.secret?.hidden) return text.phone.card.keptBack.advice;
  return view.phase === "deal" && view.wordsRepeat ? wordingOf(view).repeats : "";
}

function BenchBanner({ player: { view, me } }: { player: Player }): JSX.Element | null {
  const { named, right } = recordAt(view);
  // They chose it, and need no reminder while they run a match.
  if (me.bench === "resting" && !isBetweenMatches(view)) return null;
  return (
    <div class="banner bench">
      <p>{joined(benchText(view, me), named > 0 && text.audience.record(right, named))}</p>
      {me.bench === "resting" && isBetweenMatches(view) && (
        <Button look="quiet" onTap={() => act("sitOut", { out: false })}>
          {text.classroom.playAgain}
        </Button>
      )}
    </div>
  );
}

export function Banners({ player }: { player: Player }): JSX.Element {
  const { view, me, isHost, isLive } = player;
  const note = standingNote(player);
  const request = isHost ? requestPage(view) : undefined;
  const unfit = isHost ? unfitPage(view) : undefined;
  return (
    <div role="status">
      <Holdups viewer={player}>
        {isHost && <Button onTap={() => act("pause", { paused: false })}>{text.controls.resume}</Button>}
      </Holdups>
      {note && <p class="banner">{note}</p>}
      {me.bench && <BenchBanner player={player} />}
      {unfit && (
        <div class="banner bench">
          <p>{text.classroom.unfitCount(Number(unfit.value))}</p>
          <SheetLink to={unfit.id} label={text.classroom.rename} />
        </div>
      )}
      {!openSheet.value && <HeldClues player={player} />}
      {view.unsaved && !view.hasTv && <p class="banner">{view.storage.diskFull ? text.diskFull : text.unsaved}</p>}
      {view.storage.packsLost && isHost && <p class="banner">{text.packsLost}</p>}
      {me.secret?.may.includes("takeHost") && isLive && !isHost && (
        <div class="banner asks">
          <p>{text.phone.hostAway(nameOf(view, view.hostId))}</p>
          <Button look="quiet" onTap={() => act("takeHost", {})}>
            {text.phone.takeHost}
          </Button>
        </div>
      )}
      {request && (
        <div key={request.id} class="banner asks">
          <HostRows view={view} rows={request.rows} />
        </div>
      )}
    </div>
  );
}
