import type { JSX } from "preact";
import { text } from "../../../common/locales/text.ts";
import { waitingText } from "../../../common/present/bench.ts";
import { obstacleText } from "../../../common/present/host-controls.ts";
import { settingRows } from "../../../common/present/settings.ts";
import { joined } from "../../../common/present/story.ts";
import { nameOf, seatsOf } from "../../../common/protocol/read-view.ts";
import { CharacterPicker } from "../../components/character-picker.tsx";
import { Footer } from "../../components/footer.tsx";
import { InviteToPlay } from "../../components/invite.tsx";
import { Suspects } from "../../components/lineup.tsx";
import { HostRows } from "../../components/host-rows.tsx";
import { Programme } from "../../components/programme.tsx";
import { Start } from "../../components/start.tsx";
import { Title } from "../../components/title.tsx";
import { act, type Player } from "../../session.ts";
import { SheetLink } from "../../sheets/sheet.tsx";

function HostLobby({ player: { view } }: { player: Player }): JSX.Element {
  return (
    <div class="screen">
      <div class="content">
        {!view.hasTv && <InviteToPlay view={view} />}
        <Title headline={text.phone.lobby.pickGame} detail={text.phoneNight.pickLength} />
        <HostRows view={view} rows={settingRows(view)} />
        <Suspects view={view} />
        <SheetLink to="invite" label={text.phone.sheets.invite} />
        <SheetLink to="people" label={text.sharing.addSomeone} />
        <SheetLink to="seats" label={joined(text.pages.seats, waitingText(view))} />
        <SheetLink to="guards" label={text.pages.guards} />
      </div>
      <Footer>
        {!view.cannotStart && (
          <p class="aside">{joined(text.story.seated(view.seatOrder.length), waitingText(view))}</p>
        )}
        <Start view={view} />
      </Footer>
    </div>
  );
}

export default function Lobby({ player }: { player: Player }): JSX.Element {
  const { view, me, isHost } = player;
  if (isHost) return <HostLobby player={player} />;
  const taken = seatsOf(view, view.seatOrder).map((seat) => seat.character);
  return (
    <div class="screen">
      <div class="content short">
        <Title
          headline={me.bench ? text.classroom.bench : text.phone.lobby.youAreIn}
          detail={text.phone.lobby.hostStarts(nameOf(view, view.hostId))}
        />
      </div>
      <CharacterPicker
        character={me.character}
        name={me.name}
        taken={taken}
        onPick={(character) => act("pickCharacter", { character })}
      />
      <div class="panel">
        <Programme view={view} />
        <Suspects view={view} />
        <SheetLink to="people" label={text.sharing.addSomeone} />
      </div>
      <Footer>{view.cannotStart === "too-many-players" && <p class="aside">{obstacleText(view)}</p>}</Footer>
    </div>
  );
}
