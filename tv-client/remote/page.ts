import { text } from "../../common/locales/text.ts";
import type { Invitation } from "../../common/present/invitation.ts";
import { note, type Row } from "../../common/present/rows.ts";

/** A control of this screen's own, which sends no action. */
export interface Choice {
  kind: "choice";
  id: string;
  label: string;
  choose(): unknown;
  /** The menu stays open after it. */
  stays?: boolean;
  /** Makes it a switch. */
  on?: boolean;
}

export interface MenuPage {
  kind: "page" | "fold";
  id: string;
  label: string;
  value?: string;
  note?: string;
  rows: MenuRow[];
  /** It has to be answered: neither Back nor a click beside it closes it. */
  insists?: boolean;
  /** It has no Back button at its end. */
  isQuestion?: boolean;
}

/** A line of the help. */
interface Term {
  kind: "term";
  id: string;
  name: string;
  rule: string;
}

/** A link with Copy and Share. */
interface LinkRow {
  kind: "link";
  id: string;
  invitation: Invitation;
  about: string;
  isConcealed: boolean;
}

export type MenuRow =
  Row | Choice | MenuPage | Term | LinkRow | { kind: "back" | "heading"; id: string; label: string };

export function choice(
  label: string,
  choose: () => unknown,
  more: Partial<Pick<Choice, "id" | "stays" | "on">> = {},
): Choice {
  return { kind: "choice", id: label, label, choose, ...more };
}

export function page(id: string, label: string, rows: MenuRow[]): MenuPage {
  return { kind: "page", id, label, rows };
}

export function question(id: string, label: string, rows: MenuRow[]): MenuPage {
  return { ...page(id, label, rows), isQuestion: true };
}

/** Cancel comes first, so that another press of OK throws nothing away. */
export function confirmation(id: string, label: string, warnings: string[], answers: MenuRow[]): MenuPage {
  return question(id, label, [
    ...warnings.map(note),
    { kind: "back", id: "cancel", label: text.controls.cancel },
    ...answers,
  ]);
}

/** The pages that a row leads to. */
export function pagesBehind(row: MenuRow): MenuPage[] {
  if ("rows" in row) return [row];
  if (row.kind === "seats") return row.entries.map(({ seat, controls }) => page(seat.id, seat.name, controls));
  if (row.kind !== "control" || !row.warning) return [];
  return [confirmation(row.id, row.label, [row.warning], [{ ...row, id: `yes ${row.id}`, warning: undefined }])];
}
