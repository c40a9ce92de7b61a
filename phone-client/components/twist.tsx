import type { JSX } from "preact";
import { TWIST_EMBLEMS } from "../../common/art/twist-props.ts";
import { text } from "../../common/locales/text.ts";
import { joined } from "../../common/present/story.ts";
import { seatsOf } from "../../common/protocol/read-view.ts";
import type { PartyView, SeatView } from "../../common/protocol/view.ts";
import type { TwistId } from "../../common/protocol/vocabulary.ts";
import { Shapes } from "../../common/ui/figure.tsx";

export function Emblem({ twist }: { twist: TwistId }): JSX.Element {
  return (
    <svg class="emblem" viewBox="-64 -64 128 128" aria-hidden="true">
      <circle r="62" />
      <Shapes of={TWIST_EMBLEMS[twist]} />
    </svg>
  );
}

/** Beside a name: a power that the whole room knows of. */
export function PowerTag({ seat: { power } }: { seat: SeatView }): JSX.Element | null {
  return power ? <span class="tag-on power"> {text.powers[power].name}</span> : null;
}

/** The Judge, or the round's Mime, by name. */
export function openPowerOf(view: PartyView): string {
  const power = view.twist === "judge" || view.twist === "mime" ? view.twist : undefined;
  const holder = seatsOf(view, view.lineup).find((seat) => seat.power === power);
  return power && holder ? text.phoneNight.holder[power](holder.name) : "";
}

export function TwistNote({ twist, note }: { twist: TwistId; note?: string }): JSX.Element {
  const { name, pitch } = text.twists[twist];
  return (
    <p class="twist-note">
      <Emblem twist={twist} />
      <span>
        <strong>{name}</strong> {note || pitch}
      </span>
    </p>
  );
}

/** What is special about this match, for anyone who missed its title card. */
export function CaseNotes({ view }: { view: PartyView }): JSX.Element {
  const { night, twist } = view;
  return (
    <>
      {twist && <TwistNote twist={twist} note={openPowerOf(view)} />}
      <p class="remark">
        {joined(
          night.cases > 0 && text.night.caseOf(night.number, night.cases),
          night.double && text.night.double,
          text.split(view.split),
        )}
      </p>
    </>
  );
}
