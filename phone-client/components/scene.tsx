import type { JSX } from "preact";
import type { PartyView } from "../../common/protocol/view.ts";
import { Board } from "./board.tsx";
import { Lineup } from "./lineup.tsx";
import { PastVotes } from "./piles.tsx";
import { CaseNotes } from "./twist.tsx";
import { Chooser, VoteOutcome } from "./vote-outcome.tsx";

/** A match as anyone sees it who has nothing to do, in a seat or in the audience. */
export function Scene({ view }: { view: PartyView }): JSX.Element {
  if (view.phase === "reveal" || view.phase === "guess") return <VoteOutcome view={view} />;
  if (view.phase === "choice") return <Chooser view={view} />;
  return (
    <>
      {view.phase === "talk" ? <Board view={view} /> : <Lineup view={view} />}
      <CaseNotes view={view} />
      <PastVotes view={view} />
    </>
  );
}
