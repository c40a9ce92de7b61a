import type { JSX } from "preact";
import { audienceVerdict, stampOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { pilesOf } from "../../common/protocol/read-view.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { Spotlight } from "../../common/ui/figure.tsx";
import { Piles } from "./piles.tsx";

/** The outcome of a vote or a guess. The ballots stay off the phone until the TV has landed them all. */
export function VoteOutcome({ view }: { view: PartyView }): JSX.Element {
  if (view.moment === "count" || view.moment === "decider") {
    return (
      <div class="counting">
        <div aria-hidden="true">
          <span />
          <span />
          <span />
        </div>
        {view.hasTv && <p>{text.phone.lookUp}</p>}
      </div>
    );
  }
  const [accused, stamp, verdict] = [view.seats[view.accusedId], stampOf(view), audienceVerdict(view)];
  return (
    <>
      {accused && (
        <Spotlight character={accused.character} sweats={accused.side !== "table"}>
          <p key={stamp} class={stamp ? "stamp paper" : "placard"}>
            {stamp || accused.name}
          </p>
        </Spotlight>
      )}
      <Piles view={view} piles={pilesOf(view.ballots)} />
      {verdict && <p class="aside">{verdict}</p>}
    </>
  );
}
