import type { JSX } from "preact";
import type { Costume } from "../../common/art/costumes.ts";
import type { Expression } from "../../common/art/expressions.ts";
import { audienceVerdict, stampOf } from "../../common/present/story.ts";
import { text } from "../../common/locales/text.ts";
import { awaited, pilesOf, seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView, SeatView } from "../../common/protocol/view.ts";
import { Spotlight } from "../../common/ui/figure.tsx";
import { SeatRow } from "../../common/ui/seat-row.tsx";
import { Piles } from "./piles.tsx";
import { TwistNote } from "./twist.tsx";

function costumeOf({ twist }: PartyView, { power, inPlay }: SeatView): Costume | undefined {
  return power || (twist === "ghosts" && !inPlay ? "ghost" : undefined);
}

function feelingOf({ guess }: PartyView, { side, jested, outBy }: SeatView): Expression {
  if (jested || guess.verdict === "right") return "smug";
  if (outBy === "avenger") return "wide";
  return side === "table" || outBy === "lover" ? "sad" : "worried";
}

/** The match's twist has a hand in what is happening to the accused. */
function hasTwistedFate({ twist, tied, revote, moment }: PartyView, { power, outBy, side }: SeatView): boolean {
  if (moment === "accused") return twist === "judge" && tied.length > 0 && !revote;
  if (moment !== "unmask") return false;
  return outBy !== "" || twist === "ghosts" || (side !== "" && power !== "" && twist !== "judge" && twist !== "mime");
}

/** The piles of ballots, or after an open vote whoever is tied. */
function Count({ view }: { view: PartyView }): JSX.Element | null {
  if (view.settings.voting === "secret") return <Piles view={view} piles={pilesOf(view.ballots)} />;
  if (view.phase !== "choice" && view.accusedId) return null;
  return (
    <ul class="rows">
      {seatsOf(view, view.tied).map((seat) => (
        <SeatRow key={seat.id} seat={seat} expression="worried" lit />
      ))}
    </ul>
  );
}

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
  const isTakenAlong = accused?.outBy === "lover" || accused?.outBy === "avenger";
  return (
    <>
      {accused && (
        <Spotlight
          character={accused.character}
          costume={costumeOf(view, accused)}
          expression={feelingOf(view, accused)}
          sweats={accused.side !== "table"}
        >
          <p key={stamp + view.accusedId} class={stamp ? "stamp paper" : "placard"}>
            {stamp || accused.name}
          </p>
        </Spotlight>
      )}
      {view.twist && accused && hasTwistedFate(view, accused) && <TwistNote twist={view.twist} />}
      {!isTakenAlong && <Count view={view} />}
      {verdict && !isTakenAlong && <p class="aside">{verdict}</p>}
    </>
  );
}

/** The Judge or the Avenger, thinking it over. */
export function Chooser({ view }: { view: PartyView }): JSX.Element {
  const [chooser] = awaited(view);
  return (
    <>
      {chooser && (
        <Spotlight
          character={chooser.character}
          costume={costumeOf(view, chooser)}
          expression={view.twist === "judge" ? "glance" : "glare"}
        >
          <p class="placard">{chooser.name}</p>
        </Spotlight>
      )}
      {view.twist && <TwistNote twist={view.twist} />}
      {view.twist === "judge" && <Count view={view} />}
    </>
  );
}
