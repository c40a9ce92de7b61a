import type { JSX } from "preact";
import { text } from "../../../common/locales/text.ts";
import { Ballot } from "../../components/ballot.tsx";
import { Peek } from "../../components/card.tsx";
import { HostShortcut } from "../../components/host-shortcut.tsx";
import { act, type Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";

export default function Vote({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  if (!me.inPlay) return <Waiting player={player} />;
  return (
    <Ballot
      view={view}
      suspectIds={view.candidates.filter((id) => id !== me.id)}
      castId={me.secret?.vote}
      advice={text.phone.vote.secret}
      onCast={(seatId) => act("vote", { seatId })}
    >
      {me.voted && <HostShortcut player={player} />}
      <Peek player={player} />
    </Ballot>
  );
}
