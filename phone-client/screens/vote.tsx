import type { JSX } from "preact";
import { text } from "../../common/locales/text.ts";
import { Ballot } from "../components/ballot.tsx";
import { Peek } from "../components/card.tsx";
import { HostShortcut } from "../components/host-shortcut.tsx";
import { act, type Table } from "../session.ts";
import { Waiting } from "./waiting.tsx";

export function Vote({ table }: { table: Table }): JSX.Element {
  const { view, me } = table;
  if (!me.inPlay) return <Waiting table={table} />;
  return (
    <Ballot
      view={view}
      ownId={me.id}
      castId={me.secret?.vote}
      advice={text.phone.vote.secret}
      onCast={(seatId) => act("vote", { seatId })}
    >
      {me.voted && <HostShortcut table={table} />}
      <Peek table={table} />
    </Ballot>
  );
}
