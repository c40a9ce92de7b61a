import type { JSX } from "preact";
import { text } from "../../../common/locales/text.ts";
import { Ballot, voteStory } from "../../components/ballot.tsx";
import { Peek } from "../../components/card.tsx";
import { HostShortcut } from "../../components/host-shortcut.tsx";
import { OnlookerBallot } from "../../components/onlooker-ballot.tsx";
import { Sidelines } from "../../components/sidelines.tsx";
import { act, type Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";

export default function Vote({ player }: { player: Player }): JSX.Element {
  const { view, me } = player;
  const { targets = [], vote } = me.secret ?? {};
  if (me.bench)
    return (
      <OnlookerBallot view={view}>
        <HostShortcut player={player} />
      </OnlookerBallot>
    );
  if (targets.length === 0) return <Waiting player={player} />;
  return (
    <Ballot
      view={view}
      suspectIds={targets}
      castId={vote}
      story={voteStory(view, vote, me.inPlay ? text.phone.vote.secret : text.phoneNight.ghostVotes)}
      onCast={(seatId) => act("vote", { seatId })}
    >
      {!me.awaited && <HostShortcut player={player} />}
      {me.awaited ? <Peek player={player} /> : <Sidelines player={player} />}
    </Ballot>
  );
}
