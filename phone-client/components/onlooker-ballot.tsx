import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../common/locales/text.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { noteSuspect, recordAt } from "../audience-record.ts";
import { act } from "../session.ts";
import { Ballot, voteStory } from "./ballot.tsx";
import { Reactions } from "./reactions.tsx";

/** For the audience and the bench, whose suspects decide nothing. */
export function OnlookerBallot({ view, children }: { view: PartyView; children?: ComponentChildren }): JSX.Element {
  const [, redraw] = useState("");
  const named = recordAt(view).open[view.step];
  async function name(seatId: string): Promise<boolean> {
    const isTaken = await act("vote", { seatId });
    if (isTaken) noteSuspect(view, seatId);
    redraw(`${view.step} ${seatId}`);
    return isTaken;
  }
  return (
    <Ballot
      key={view.step}
      view={view}
      suspectIds={view.candidates}
      castId={named}
      story={voteStory(view, named, text.audience.advice)}
      onCast={name}
    >
      {children}
      <Reactions view={view} />
    </Ballot>
  );
}
