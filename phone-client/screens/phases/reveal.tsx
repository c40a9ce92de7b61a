import type { JSX } from "preact";
import { VoteOutcome } from "../../components/vote-outcome.tsx";
import type { Player } from "../../session.ts";
import { Waiting } from "../waiting.tsx";

export default function Reveal({ player }: { player: Player }): JSX.Element {
  return (
    <Waiting player={player}>
      <VoteOutcome view={player.view} />
    </Waiting>
  );
}
