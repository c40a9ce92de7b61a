import type { JSX } from "preact";
import { storyOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { LIMITS } from "../../common/protocol/limits.ts";
import { isBetweenMatches } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { shownCode } from "../address-bar.ts";
import { recordAt } from "../audience-record.ts";
import { Announcer } from "../components/announcer.tsx";
import { Holdups } from "../components/banners.tsx";
import { Button } from "../components/button.tsx";
import { Countdown } from "../components/countdown.tsx";
import { Footer } from "../components/footer.tsx";
import { IconButton } from "../../common/ui/icon.tsx";
import { Inspector } from "../components/inspector.tsx";
import { Invite } from "../components/invite.tsx";
import { LanguageSelect } from "../components/language-select.tsx";
import { Suspects } from "../components/lineup.tsx";
import { OnlookerBallot } from "../components/onlooker-ballot.tsx";
import { usePartyFrame } from "../components/party-frame.ts";
import { Programme } from "../components/programme.tsx";
import { FloatingReactions, Reactions } from "../components/reactions.tsx";
import { Scene } from "../components/scene.tsx";
import { Summary } from "../result/summary.tsx";
import { Title } from "../components/title.tsx";
import { stopWatching, type Viewer } from "../session.ts";
import { Help } from "../sheets/help.tsx";
import { openSheet, Sheet, SheetLink, showSheet } from "../sheets/sheet.tsx";
import { useTitleCard } from "./title-card.tsx";

function Sight({ view }: { view: PartyView }): JSX.Element {
  if (view.phase === "result") return <Summary view={view} />;
  return (
    <>
      <Title {...storyOf(view, true)} {...(view.phase === "lobby" && { detail: "" })}>
        <Countdown view={view} />
      </Title>
      {view.phase === "lobby" ? (
        <>
          <Programme view={view} />
          <Suspects view={view} />
          <SheetLink to="invite" label={text.phone.sheets.invite} />
        </>
      ) : (
        <Scene view={view} />
      )}
    </>
  );
}

function Watching({ view }: { view: PartyView }): JSX.Element {
  const mayJoin = isBetweenMatches(view) && !view.guards.locked;
  const hasFreeSeat = view.seatOrder.length < LIMITS.seats && !view.guards.seatsClosed;
  return (
    <div class="screen">
      <div class="content">
        <Sight view={view} />
      </div>
      <Footer>
        <Reactions view={view} />
        {mayJoin && (
          <Button look={view.podium ? "quiet" : "primary"} onTap={stopWatching}>
            {hasFreeSeat ? text.audience.takeSeat : text.classroom.askForSeat}
          </Button>
        )}
      </Footer>
    </div>
  );
}

export function Audience({ viewer }: { viewer: Viewer }): JSX.Element {
  const { view, isLive } = viewer;
  usePartyFrame(viewer);
  const record = recordAt(view);
  const titleCard = useTitleCard(view, text.phoneNight.carryOn);
  return (
    <>
      <header>
        <div class="top">
          <p class="who">
            <span class="name">{text.audience.title}</span>{" "}
            <span class="record">
              {record.named > 0 ? text.audience.record(record.right, record.named) : shownCode(view)}
            </span>
          </p>
          <IconButton icon="help" label={text.phone.sheets.help} onTap={() => showSheet("help")} />
          <IconButton icon="close" label={text.phone.join.stopWatching} onTap={stopWatching} />
        </div>
        <div role="status">
          <Holdups viewer={viewer} />
        </div>
        <Announcer view={view} />
        <Inspector view={view} />
        <FloatingReactions view={view} />
      </header>
      <main class={isLive ? "" : "stale"}>
        {view.phase === "vote" ? <OnlookerBallot view={view} /> : (titleCard ?? <Watching view={view} />)}
      </main>
      {openSheet.value === "help" && (
        <Sheet title={text.phone.sheets.help} isLive={isLive}>
          <SheetLink to="invite" label={text.phone.sheets.invite} />
          <LanguageSelect />
          <Help view={view} />
        </Sheet>
      )}
      {openSheet.value === "invite" && (
        <Sheet title={text.phone.sheets.invite} isLive={isLive}>
          <Invite view={view} />
        </Sheet>
      )}
    </>
  );
}
