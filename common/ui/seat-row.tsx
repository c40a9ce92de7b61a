import type { ComponentChildren, JSX } from "preact";
import type { Expression } from "../art/expressions.ts";
import { text } from "../locales/text.ts";
import type { SeatView } from "../protocol/view.ts";
import { Avatar } from "./figure.tsx";
import { Icon } from "./icon.tsx";

interface Props {
  seat: SeatView;
  /** A line under the name. */
  note?: ComponentChildren;
  /** Beside the name. */
  tag?: ComponentChildren;
  expression?: Expression;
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

export function SeatName({ seat, tag }: Props): JSX.Element {
  return (
    <span class="name">
      <bdi>{seat.name}</bdi>
      {seat.bot && <BotMark />}
      {tag}
    </span>
  );
}

export function SeatLabel({ seat, note, tag, expression }: Props): JSX.Element {
  return (
    <>
      <Avatar character={seat.character} expression={expression} />
      <span class="who">
        <SeatName seat={seat} tag={tag} />
        {note && <span class="note"> {note}</span>}
      </span>
    </>
  );
}

export function SeatRow({ lit, children, ...label }: Props): JSX.Element {
  return (
    <li class={lit ? "row chosen" : "row"}>
      <SeatLabel {...label} />
      {children}
    </li>
  );
}
