import type { ComponentChildren, JSX } from "preact";
import type { SeatView } from "../../common/protocol/view.ts";
import { Avatar } from "./figure.tsx";

interface Props {
  seat: SeatView;
  /** A line under the name. */
  note?: string | false;
  lit?: boolean;
  children?: ComponentChildren;
}

export function SeatLabel({ seat, note }: Props): JSX.Element {
  return (
    <>
      <Avatar character={seat.character} />
      <span class="who">
        <bdi class="name">{seat.name}</bdi>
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
