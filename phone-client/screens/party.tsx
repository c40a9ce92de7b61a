import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { CAST } from "../../common/art/cast.ts";
import { text } from "../../common/locales/text.ts";
import { areStandingsShowing, awaited } from "../../common/protocol/read-view.ts";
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
import { language } from "../language.ts";
import { act, type Player } from "../session.ts";
import { showSheet } from "../sheets/sheet.tsx";
import { Sheets } from "../sheets/sheets.tsx";
import "../styles/party.css";
import { isInTheCells } from "./cells.tsx";
import { PhaseScreen } from "./phase-screen.tsx";

function Header({ player: { view, me, isHost } }: { player: Player }): JSX.Element {
  return (
    <div class="top" style={{ borderColor: CAST[me.character].coat }}>
      <Avatar character={me.character} expression={expressionOf(view, me)} />
      <Fingers view={view} seatId={me.id} />
      <p class="who">
        <bdi class="name">{me.name}</bdi> <span class="note">{view.code}</span>
      </p>
      {isHost && (
        <button type="button" class="host-badge" aria-label={text.phone.sheets.host} onClick={() => showSheet("host")}>
          <span>{text.host}</span>
        </button>
      )}
      <IconButton icon="help" label={text.phone.sheets.help} onTap={() => showSheet("help")} />
      <IconButton icon="menu" label={text.phone.sheets.menu} onTap={() => showSheet("menu")} />
    </div>
  );
}

/** Others' turns and the moments of a reveal share one screen, so a held card or a pencilled tip lasts through them. */
function restingScreen(player: Player): string {
  const { view } = player;
  if (isInTheCells(player)) return `cells ${view.round}`;
  return view.podium ? "podium" : areStandingsShowing(view) ? "standings" : view.phase;
}

/** A join tells the server this phone's language. This tells it of a switch, even one made with no signal. */
function useSeatLanguage({ me, isLive }: Player): void {
  const spoken = language.value;
  useEffect(() => {
    if (isLive && spoken && spoken !== me.language) void act("setLanguage", { language: spoken });
  }, [spoken, isLive]);
}

export function Party({ player }: { player: Player }): JSX.Element {
  const { view, me, isLive } = player;
  usePartyFrame(player);
  useSeatLanguage(player);
  useCardPictures(player);
  const calledAt = useRef(-1);
  if (me.awaited) calledAt.current = view.step;
  const wantsATap = calledAt.current === view.step;
  const isCalled = me.awaited && awaited(view).length === 1 && view.phase !== "talk";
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
        <Header player={player} />
        <Banners player={player} />
        <Announcer view={view} me={me} />
        <Inspector view={view} />
        <FloatingReactions view={view} />
      </header>
      <main class={isLive ? "" : "stale"}>
        <PhaseScreen key={screen} player={player} />
      </main>
      <Sheets player={player} />
    </>
  );
}
