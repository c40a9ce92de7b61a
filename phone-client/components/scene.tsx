import type { JSX } from "preact";
import type { PartyView } from "../../common/protocol/view.ts";
import { Placards, TableQuestion } from "./answers.tsx";
import { Board } from "./board.tsx";
import { FingerCount } from "./finger-count.tsx";
import { Lineup } from "./lineup.tsx";
import { PastVotes } from "./piles.tsx";
import { TurnedClues } from "./turned-clues.tsx";
import { CaseNotes } from "./twist.tsx";
import { Chooser, VoteOutcome } from "./vote-outcome.tsx";
import { Drawing } from "../sketch/load.tsx";

function People({ view }: { view: PartyView }): JSX.Element {
  if (view.phase === "reveal" || view.phase === "guess") return <VoteOutcome view={view} />;
  if (view.phase === "choice") return <Chooser view={view} />;
  if (view.phase === "turning") return <TurnedClues view={view} />;
  const Table = view.phase === "talk" ? Board : view.phase === "placards" ? Placards : Lineup;
  const table = (
    <>
      <TableQuestion view={view} />
      <Table view={view} />
      <CaseNotes view={view} />
      <PastVotes view={view} />
    </>
  );
  return view.phase === "fingers" ? <FingerCount view={view}>{table}</FingerCount> : table;
}

/** A match as anyone sees it who has nothing to do, in a seat or in the audience. */
export function Scene({ view }: { view: PartyView }): JSX.Element {
  const isBeingDrawn = view.phase === "clues" && view.strokes.length > 0;
  return (
    <>
      {view.phase !== "reveal" && <Drawing view={view} />}
      {isBeingDrawn ? <CaseNotes view={view} /> : <People view={view} />}
    </>
  );
}
