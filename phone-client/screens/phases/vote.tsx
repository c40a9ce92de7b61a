import type { JSX } from "preact";
import { text } from "../../../common/locales/text.ts";
import { Ballot } from "../../components/ballot.tsx";
import { Peek } from "../../components/card.tsx";
import { HostShortcut } from "../../components/host-shortcut.tsx";
import { act, type Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";

export default function Vote({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const targets = me.secret?.targets ?? [];
  if (targets.length === 0) return <Waiting player={player} />;
  return (
    <Ballot
      view={view}
      suspectIds={targets}
      castId={me.secret?.vote}
      advice={text.phone.vote.secret}
      onCast={(seatId) => act("vote", { seatId })}
    >
      {!me.awaited && <HostShortcut player={player} />}
      <Peek player={player} />
    </Ballot>
  );
}
