import { text } from "../locales/text.ts";
import { benched, isBetweenMatches, nameOf, seatsOf, type NamedSeat } from "../protocol/read-view.ts";
import type { PartyView } from "../protocol/view.ts";
import { GUARDS } from "../protocol/vocabulary.ts";
import { waitingText } from "./bench.ts";
import { hostControls } from "./host-controls.ts";
import { nameField, strikePage, unfitPage } from "./moderation.ts";
import {
  command,
  control,
  note,
  offered,
  type Command,
  type Control,
  type Page,
  type Row,
  type SeatEntry,
  type Toggle,
} from "./rows.ts";
import { settingRows } from "./settings.ts";
import { joined } from "./story.ts";

export function addBotControl(): Control {
  return control(text.controls.addBot, "addBot", {}, { stays: true });
}

export function removeBotControl(view: PartyView, { id: seatId }: NamedSeat, label: string): Control {
  const warning = isBetweenMatches(view) ? undefined : text.seats.removeBotWarning;
  return control(label, "remove", { seatId }, { warning, stays: true });
}

function seatControls(view: PartyView, seat: NamedSeat): Control[] {
  const [labels, { id: seatId, name }] = [text.seats, seat];
  if (seat.bot) return [removeBotControl(view, seat, labels.remove(name))];
  return offered([
    seat.bench === "shut" && control(text.classroom.letIn(name), "letIn", { seatId }, { stays: true }),
    seatId !== view.hostId && control(labels.makeHost(name), "makeHost", { seatId }),
    control(labels.remove(name), "remove", { seatId, mayReturn: true }, { warning: labels.removeWarning, stays: true }),
    control(labels.ban(name), "remove", { seatId }, { warning: labels.banWarning, stays: true }),
  ]);
}

function sitOutToggle(view: PartyView, ownId: string): Toggle | undefined {
  const own = view.seats[ownId];
  if (!own?.secret?.may.includes("sitOut")) return undefined;
  const [{ sitOut, sitOutNote }, on] = [text.classroom, own.bench === "resting"];
  return { kind: "toggle", id: "sit-out", label: sitOut, note: sitOutNote, on, flip: command("sitOut", { out: !on }) };
}

function entryOf(view: PartyView, seat: NamedSeat, ownId: string, moves?: SeatEntry["moves"]): SeatEntry {
  const { reasons, unfit } = text.classroom;
  return {
    seat,
    note: joined(
      seat.id === view.hostId && text.host,
      seat.bench && reasons[seat.bench],
      !seat.connected && text.away,
      seat.unfit && unfit,
    ),
    moves,
    controls: [...(seat.id === ownId ? [] : seatControls(view, seat)), nameField(seat)],
  };
}

function seatsPage(view: PartyView, ownId: string): Page {
  const canOrder = view.hostMay.includes("orderSeats");
  function move(id: string, to: number): Command | null {
    const seatIds = view.seatOrder.filter((other) => other !== id);
    seatIds.splice(to, 0, id);
    return to >= 0 && to < seatIds.length ? command("orderSeats", { seatIds }) : null;
  }
  const entries = seatsOf(view, view.seatOrder).map((seat, index) =>
    entryOf(view, seat, ownId, canOrder ? { up: move(seat.id, index - 1), down: move(seat.id, index + 1) } : undefined),
  );
  const bench = benched(view).map((seat) => entryOf(view, seat, ownId));
  const rows = offered<Row>([
    canOrder && note(text.seats.help),
    { kind: "seats", id: "list", entries },
    view.hostMay.includes("addBot") && addBotControl(),
    sitOutToggle(view, ownId),
    bench.length > 0 && note(text.classroom.bench),
    bench.length > 0 && { kind: "seats", id: "bench", entries: bench },
  ]);
  return { kind: "page", id: "seats", label: text.pages.seats, value: waitingText(view), rows };
}

function guardsPage(view: PartyView, ownId: string): Page {
  const { guards } = view;
  const notes: Partial<Record<string, string>> = text.classroom.guardNotes;
  const toggles = GUARDS.map((id): Toggle => ({
    kind: "toggle",
    id,
    label: text.guards[id],
    note: notes[id],
    on: guards[id],
    flip: command("guard", { [id]: !guards[id] }),
  }));
  // Those that take explaining are the ones that an ordinary party never needs.
  const forCrowds = offered<Row>([sitOutToggle(view, ownId), ...toggles.filter((row) => row.note)]);
  const rows: Row[] = [
    ...toggles.filter((row) => !row.note),
    ...(unfitPage(view)?.rows ?? []),
    { kind: "fold", id: "classroom", label: text.classroom.options, rows: forCrowds },
  ];
  return { kind: "page", id: "guards", label: text.pages.guards, rows };
}

/** The oldest request for a seat. "No" comes first, where a stray press lands. */
export function requestPage(view: PartyView): Page | undefined {
  const [request] = view.requests;
  if (!request) return undefined;
  const { title, asks, standIn, approve, decline } = text.request;
  const answer = (label: string, approved: boolean): Control =>
    control(label, "answerRequest", { requestId: request.id, approved });
  const rows = offered<Row>([
    note(asks(nameOf(view, request.seatId))),
    view.standInHost && view.seats[request.seatId]?.inPlay && !isBetweenMatches(view) && note(standIn),
    answer(decline, false),
    answer(approve, true),
  ]);
  return { kind: "page", id: `request ${request.id}`, label: title, rows };
}

export function setupPage(view: PartyView): Page | undefined {
  if (!isBetweenMatches(view)) return undefined;
  return { kind: "page", id: "setup", label: text.pages.setup, rows: settingRows(view) };
}

/** All that the host can do now, for the phone's sheets and the TV's menu. A TV has no `ownId`. */
export function hostMenu(view: PartyView, ownId = ""): Row[] {
  return offered<Row>([
    ...hostControls(view),
    requestPage(view),
    setupPage(view),
    seatsPage(view, ownId),
    guardsPage(view, ownId),
    unfitPage(view),
    strikePage(view),
  ]);
}
