import type { JSX } from "preact";
import { text } from "../../../common/locales/text.ts";
import { Ballot } from "../../components/ballot.tsx";
import { Peek } from "../../components/card.tsx";
import { act, type Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";

export default function Choice({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  if (!me.awaited) return <Waiting player={player} />;
  const { headline, detail, accuse } = text.phoneNight.choice[view.twist === "judge" ? "judge" : "avenger"];
  return (
    <Ballot
      view={view}
      suspectIds={me.secret?.targets ?? []}
      story={{ headline, detail }}
      wording={{ accuse, unsent: () => text.problems["not-sent"] }}
      onCast={(seatId) => act("choose", { seatId })}
    >
      <Peek player={player} />
    </Ballot>
  );
}
