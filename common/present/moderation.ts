import { text } from "../locales/text.ts";
import { nameOf, seatsOf, type NamedSeat } from "../protocol/read-view.ts";
import type { PartyView } from "../protocol/view.ts";
import { control, note, type Control, type NameField, type Page } from "./rows.ts";

// The rows with which the host takes a clue or a name off the screens.

export function nameField({ id, name }: NamedSeat): NameField {
  return { kind: "name", id: `rename ${id}`, label: text.classroom.newName(name), seatId: id };
}

/** The names that the family filter would refuse, each with its field. */
export function unfitPage(view: PartyView): Page | undefined {
  const seats = seatsOf(view, Object.keys(view.seats)).filter(({ unfit, left }) => unfit && !left);
  if (seats.length === 0) return undefined;
  const { unfitNames, unfitCount } = text.classroom;
  const rows = [note(unfitCount(seats.length)), ...seats.map(nameField)];
  return { kind: "page", id: "unfit", label: unfitNames, value: String(seats.length), rows };
}

/** For every line on the sheet, or one player's, newest first. The one being drawn has no clue yet. */
export function lineStrikes(view: PartyView, ofSeatId?: string): Control[] {
  const strikes = view.strokes
    .filter(({ seatId, points }) => points.length > 0 && seatId === (ofSeatId ?? seatId))
    .map(({ seatId, lap }) =>
      control(text.sketch.strike(nameOf(view, seatId), lap), "strike", { seatId, round: view.round, lap }),
    );
  // oxlint-disable-next-line unicorn/no-array-reverse -- Safari 15 has no toReversed, and this is a copy.
  return view.hostMay.includes("strike") ? strikes.reverse() : [];
}

/** Every line or typed clue of the match, newest first. None asks first, since the room is reading it meanwhile. */
export function strikePage(view: PartyView): Page | undefined {
  const lines = lineStrikes(view);
  if (lines.length > 0)
    return { kind: "fold", id: "strike", label: text.sketch.strikeALine, isUnfolded: true, rows: lines };
  const { strikeAClue, strikeClue } = text.classroom;
  const rows = view.clues
    .filter((clue) => clue.text)
    .map(({ seatId, round, lap, text: clue }) =>
      control(strikeClue(text.quoted(clue), nameOf(view, seatId)), "strike", { seatId, round, lap }),
    );
  if (rows.length === 0 || !view.hostMay.includes("strike")) return undefined;
  // oxlint-disable-next-line unicorn/no-array-reverse -- Safari 15 has no toReversed, and this is a copy.
  return { kind: "fold", id: "strike", label: strikeAClue, isUnfolded: true, rows: rows.reverse() };
}
