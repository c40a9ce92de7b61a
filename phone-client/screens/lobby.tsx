import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { nameOf, seatsOf } from "../../common/protocol/read-view.ts";
import { CharacterPicker } from "../components/character-picker.tsx";
import { Footer } from "../components/footer.tsx";
import { Invite } from "../components/invite.tsx";
import { Suspects } from "../components/lineup.tsx";
import { Setup } from "../components/setup.tsx";
import { AddBot, Start } from "../components/start.tsx";
import { Title } from "../components/title.tsx";
import { act, type Player } from "../session.ts";
import { SheetLink } from "../sheets/sheet.tsx";

function HostLobby({ player: { view } }: { player: Player }): JSX.Element {
  return (
    <div class="screen">
      <div class="content">
        {!view.hasTv && <Invite code={view.code} />}
        <Title headline={text.phone.lobby.pickGame} />
        <Setup view={view} />
        <Suspects view={view} />
        <SheetLink to="seats" />
        <SheetLink to="guards" />
      </div>
      <Footer>
        {view.cannotStart === "too-few-players" ? (
          <AddBot />
        ) : (
          <p class="aside">{text.story.seated(view.seatOrder.length)}</p>
        )}
        <Start view={view} />
      </Footer>
    </div>
  );
}

export function Lobby({ player }: { player: Player }): JSX.Element {
  const { view, me, isHost } = player;
  if (isHost) return <HostLobby player={player} />;
  const game = text.games[view.settings.game];
  const taken = seatsOf(view, view.seatOrder).map((seat) => seat.character);
  return (
    <div class="screen">
      <div class="content short">
        <Title headline={text.phone.lobby.youAreIn} detail={text.phone.lobby.hostStarts(nameOf(view, view.hostId))} />
      </div>
      <CharacterPicker
        character={me.character}
        name={me.name}
        taken={taken}
        onPick={(character) => act("pickCharacter", { character })}
      />
      <div class="panel">
        <p class="row">
          <span class="who">
            <span class="name">{game.name}</span> <span class="note">{game.pitch}</span>
          </span>
        </p>
        <Suspects view={view} />
      </div>
      <Footer />
    </div>
  );
}
