import type { ComponentChildren, JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { benchText } from "../../common/present/bench.ts";
import { requestPage } from "../../common/present/host-menu.ts";
import { unfitPage } from "../../common/present/moderation.ts";
import { joined } from "../../common/present/story.ts";
import { wordingOf } from "../../common/present/wording.ts";
import { isBetweenMatches, nameOf, sortedBy } from "../../common/protocol/read-view.ts";
import { BENCH_REASONS, type BenchReason } from "../../common/protocol/vocabulary.ts";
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
  const { view, me, people, sharedAs } = player;
  if (isBetweenMatches(view)) return "";
  const watchers = people.filter((seat) => !seat.bench && !holdsCard({ ...player, me: seat }));
  if (sharedAs === "public" && watchers.length > 0) return text.sharing.watching(watchers.map(({ name }) => name));
  if (me.bench) return "";
  const { maxPlayers } = view.rules;
  if (!holdsCard(player))
    return view.seatOrder.length > maxPlayers ? text.phone.watchingTooMany(maxPlayers) : text.phone.watching;
  if (me.secret?.hidden) return text.phone.card.keptBack.advice;
  return view.phase === "deal" && view.wordsRepeat ? wordingOf(view).repeats : "";
}

/** For those of a phone's people who are on the bench for this reason. It speaks of the first of them to play. */
function BenchBanner({ player, reason }: { player: Player; reason: BenchReason }): JSX.Element | null {
  const { view, people, sharedAs } = player;
  const seats = sortedBy(
    people.filter(({ bench }) => bench === reason),
    ({ queue }) => -queue,
  );
  const [first] = seats;
  // Whoever sits out chose it, and needs no reminder while they run a match.
  if (!first || sharedAs === "private" || (reason === "resting" && !isBetweenMatches(view))) return null;
  const { named, right } = recordAt(view);
  const names =
    people.length > 1 &&
    text.listed(
      seats.map(({ name }) => name),
      3,
    );
  return (
    <div class="banner bench">
      <p>{joined(names, benchText(view, first), named > 0 && text.audience.record(right, named))}</p>
      {reason === "resting" && (
        <Button look="quiet" onTap={() => act("sitOut", { out: false }, first.id)}>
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
      {BENCH_REASONS.map((reason) => (
        <BenchBanner key={reason} player={player} reason={reason} />
      ))}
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
