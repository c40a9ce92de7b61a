import type { JSX } from "preact";
import { text } from "../locales/text.ts";
import type { Cards, Command, SeatEntry, Stepper, Toggle } from "../present/rows.ts";
import { Icon, IconButton } from "./icon.tsx";
import { SeatLabel } from "./seat-row.tsx";

// The rows of the host's menu that are the same on both pages. Each page has its own styles for them.

interface Props<Row> {
  row: Row;
  send: (command: Command) => unknown;
}

export function StepperRow({ row: { label, value, previous, next }, send }: Props<Stepper>): JSX.Element {
  return (
    <div class="setting" role="group" aria-label={label}>
      <span>{label}</span>
      <IconButton icon="left" label={text.settings.less(label)} onTap={() => send(previous)} />
      <output>{value}</output>
      <IconButton icon="right" label={text.settings.more(label)} onTap={() => send(next)} />
    </div>
  );
}

/** Shows what the server has, and not what was tapped, so that a refused change does not look made. */
export function ToggleRow({ row: { id, label, note, on, flip }, send }: Props<Toggle>): JSX.Element {
  return (
    <button type="button" class="setting" role="switch" aria-checked={on} data-meaning={id} onClick={() => send(flip)}>
      <span>
        {label} {note && <small>{note}</small>}
      </span>
      <span class="switch" />
    </button>
  );
}

export function CardsRow({ row, send }: Props<Cards>): JSX.Element {
  return (
    <div class="rows cards" data-row={row.id} role="group" aria-label={row.label}>
      {row.cards.map(({ label, note, chosen, choose }) => (
        <button
          type="button"
          class={chosen ? "row game chosen" : "row game"}
          aria-pressed={chosen}
          onClick={() => send(choose)}
        >
          <span class="who">
            <span class="name">{label}</span> <span class="note">{note}</span>
          </span>
          <span class="tick">{chosen && <Icon name="check" />}</span>
        </button>
      ))}
    </div>
  );
}

export function SeatEntryRow({ row, send, onMore }: Props<SeatEntry> & { onMore: () => unknown }): JSX.Element {
  const { seat, note, moves, controls } = row;
  const mover = (icon: "up" | "down", label: string, move: Command | null): JSX.Element => (
    <IconButton icon={icon} label={label} disabled={!move} onTap={() => move && send(move)} />
  );
  return (
    <div class="row tight">
      <SeatLabel seat={seat} note={note} />
      {moves && mover("up", text.seats.moveUp(seat.name), moves.up)}
      {moves && mover("down", text.seats.moveDown(seat.name), moves.down)}
      <IconButton icon="more" label={text.seats.manage(seat.name)} disabled={controls.length === 0} onTap={onMore} />
    </div>
  );
}
