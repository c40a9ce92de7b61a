import type { ActionFields, ActionName } from "../protocol/actions.ts";
import type { NamedSeat } from "../protocol/read-view.ts";

// The host's menu as data. The phone and the TV each draw every kind of row.

export interface Command {
  name: ActionName;
  fields: ActionFields[ActionName];
}

export interface Control extends Command {
  kind: "control";
  /** Changes whenever a press would do something else. */
  id: string;
  label: string;
  /** Set where the control cannot be undone, and so asks first. */
  warning?: string;
  /** The menu stays open after it. */
  stays?: boolean;
}

export interface Toggle {
  kind: "toggle";
  id: string;
  label: string;
  note?: string;
  on: boolean;
  flip: Command;
}

export interface Stepper {
  kind: "stepper";
  id: string;
  label: string;
  value: string;
  previous: Command;
  next: Command;
}

/** A choice whose options are all on show. */
export interface Cards {
  kind: "cards";
  id: string;
  label: string;
  cards: { label: string; note: string; chosen: boolean; choose: Command }[];
}

/** A text field that renames a player. */
export interface NameField {
  kind: "name";
  id: string;
  label: string;
  seatId: string;
}

export interface SeatEntry {
  seat: NamedSeat;
  note: string;
  /** Missing while seats cannot be moved, and null at an end of the list. */
  moves?: { up: Command | null; down: Command | null };
  controls: (Control | NameField)[];
}

export interface Seats {
  kind: "seats";
  id: string;
  entries: SeatEntry[];
}

export interface Note {
  kind: "note";
  id: string;
  text: string;
}

/** More rows behind a label. The phone opens a page as a sheet and a fold in place. */
export interface Page {
  kind: "page" | "fold";
  id: string;
  label: string;
  value?: string;
  note?: string;
  /** The phone shows this fold's rows at once. */
  isUnfolded?: boolean;
  rows: Row[];
}

export type Row =
  Control | Toggle | Stepper | Cards | Seats | NameField | Note | Page | { kind: "pack-form"; id: string };

export function command<Name extends ActionName>(name: Name, fields: ActionFields[Name]): Command {
  return { name, fields };
}

export function control<Name extends ActionName>(
  label: string,
  name: Name,
  fields: ActionFields[Name],
  more: Partial<Pick<Control, "id" | "warning" | "stays">> = {},
): Control {
  return { kind: "control", id: name + JSON.stringify(fields), label, name, fields, ...more };
}

export function note(text: string): Note {
  return { kind: "note", id: text, text };
}

/** Leaves out the rows whose condition failed. */
export function offered<T extends object>(rows: (T | false | null | undefined)[]): T[] {
  return rows.filter((row): row is T => Boolean(row));
}

export function pageIn(rows: Row[], id: string): Page | undefined {
  const pages = rows.filter((row) => "rows" in row);
  return pages.find((page) => page.id === id) ?? pages.map((page) => pageIn(page.rows, id)).find(Boolean);
}
