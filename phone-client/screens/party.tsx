import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CAST } from "../../common/art/cast.ts";
import { text } from "../../common/locales/text.ts";
import { areStandingsShowing, awaited } from "../../common/protocol/read-view.ts";
import { shownCode } from "../address-bar.ts";
import { Announcer } from "../components/announcer.tsx";
import { Banners } from "../components/banners.tsx";
import { expressionOf, Fingers } from "../components/board.tsx";
import { useCardGuard } from "../components/card.tsx";
import { Avatar } from "../../common/ui/figure.tsx";
import { IconButton } from "../../common/ui/icon.tsx";
import { Inspector } from "../components/inspector.tsx";
import { usePartyFrame } from "../components/party-frame.ts";
import { useCardPictures } from "../components/picture.tsx";
import { FloatingReactions } from "../components/reactions.tsx";
import { language, switchLanguage } from "../language.ts";
import { act, type Player } from "../session.ts";
import { sharing, type Sharing } from "../sharing/load.ts";
import { showSheet } from "../sheets/sheet.tsx";
import { Sheets } from "../sheets/sheets.tsx";
import "../styles/party.css";
import { isInTheCells } from "./cells.tsx";
import { PhaseScreen } from "./phase-screen.tsx";

interface Props {
  player: Player;
  /** Only on a shared phone. */
  shared?: Sharing;
}

function Header({ player, shared }: Props): JSX.Element {
  const { view, people, isHost, sharedAs } = player;
  const isPublic = sharedAs === "public";
  const me = (isPublic && people[0]) || player.me;
  return (
    <div class="top" style={{ borderColor: CAST[me.character].coat }}>
      <Avatar character={me.character} expression={expressionOf(view, me)} />
      {!isPublic && <Fingers view={view} seatId={me.id} />}
      <p class="who">
        <bdi class="name">{isPublic ? `${me.name} +${people.length - 1}` : me.name}</bdi>{" "}
        <span class="note">{shownCode(view)}</span>
      </p>
      {isHost && (
        <button type="button" class="host-badge" aria-label={text.phone.sheets.host} onClick={() => showSheet("host")}>
          <span>{text.host}</span>
        </button>
      )}
      <IconButton icon="help" label={text.phone.sheets.help} onTap={() => showSheet("help")} />
      {shared && !isPublic ? (
        <IconButton icon="close" label={text.sharing.putAway} atOnce onTap={shared.putAway} />
      ) : (
        <IconButton icon="menu" label={text.phone.sheets.menu} onTap={() => showSheet("menu")} />
      )}
    </div>
  );
}

/** Others' turns and the moments of a reveal share one screen, so a held card or a pencilled tip lasts through them. */
function restingScreen(player: Player): string {
  const { view } = player;
  if (isInTheCells(player)) return `cells ${view.round}`;
  return view.podium ? "podium" : areStandingsShowing(view) ? "standings" : view.phase;
}

/**
 * A join tells the server this phone's language. This tells it of a switch, even one made with no signal. A guest who
 * is left in charge of the phone brings their own.
 */
function useSeatLanguage({ people: [owner], isLive }: Player): void {
  const spoken = language.value;
  const lastOwnerId = useRef(owner?.id);
  useEffect(() => {
    const isNewOwner = lastOwnerId.current !== owner?.id;
    lastOwnerId.current = owner?.id;
    if (!isLive || !spoken || !owner || spoken === owner.language) return;
    if (isNewOwner) switchLanguage(owner.language);
    else void act("setLanguage", { language: spoken }, owner.id);
  }, [spoken, isLive, owner?.id]);
}

function Frame({ player, shared }: Props): JSX.Element {
  const { view, me, people, isLive } = player;
  usePartyFrame(player);
  useSeatLanguage(player);
  useCardPictures(player);
  const calledAt = useRef(-1);
  const isAwaited = people.some((seat) => seat.awaited);
  if (isAwaited) calledAt.current = view.step;
  const wantsATap = calledAt.current === view.step;
  const isCalled = isAwaited && awaited(view).length === 1 && view.phase !== "talk";
  const screen = wantsATap ? `${view.step}` : restingScreen(player);
  useCardGuard(screen);
  useEffect(() => {
    window.scrollTo(0, 0);
    if (wantsATap) showSheet(null);
    // Browsers refuse, noisily, until the page has been touched. iPhones cannot buzz at all.
    if (isCalled && "vibrate" in navigator && (navigator.userActivation?.hasBeenActive ?? true))
      navigator.vibrate([120, 60, 120]);
  }, [screen]);
  return (
    <>
      <header>
        <Header player={player} shared={shared} />
        <Banners player={player} />
        <Announcer view={view} me={me} />
        <Inspector view={view} />
        <FloatingReactions view={view} />
      </header>
      <main class={isLive ? "" : "stale"}>
        {shared ? (
          <shared.SharedScreen player={player} screen={screen} />
        ) : (
          <PhaseScreen key={screen} player={player} />
        )}
      </main>
      <Sheets player={player} />
    </>
  );
}

export function Party({ player }: { player: Player }): JSX.Element | null {
  if (player.people.length < 2) return <Frame player={player} />;
  const shared = sharing();
  return shared && <Frame player={shared.shownPlayer(player)} shared={shared} />;
}
