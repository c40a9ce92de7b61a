import type { ComponentChildren, JSX } from "preact";
import { text } from "../locales/text.ts";
import type { SeatView } from "../protocol/view.ts";
import { Avatar } from "./figure.tsx";
import { Icon } from "./icon.tsx";

interface Props {
  seat: SeatView;
  /** A line under the name. */
  note?: ComponentChildren;
  lit?: boolean;
  children?: ComponentChildren;
}

export function BotMark(): JSX.Element {
  return (
    <span class="bot" role="img" aria-label={text.computer}>
      <Icon name="bot" />
    </span>
  );
}

export function SeatLabel({ seat, note }: Props): JSX.Element {
  return (
    <>
      <Avatar character={seat.character} />
      <span class="who">
        <span class="name">
          <bdi>{seat.name}</bdi>
          {seat.bot && <BotMark />}
        </span>
        {note && <span class="note"> {note}</span>}
      </span>
    </>
  );
}

export function SeatRow({ seat, note, lit, children }: Props): JSX.Element {
  return (
    <li class={lit ? "row chosen" : "row"}>
      <SeatLabel seat={seat} note={note} />
      {children}
    </li>
  );
}
