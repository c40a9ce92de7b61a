import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Command, Page, Row, Seats } from "../../common/present/rows.ts";
import { joined } from "../../common/present/story.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { NameRow } from "../../common/ui/name-row.tsx";
import { CardsRow, SeatEntryRow, StepperRow, ToggleRow } from "../../common/ui/settings.tsx";
import { act, tokenFor } from "../session.ts";
import { SheetLink } from "../sheets/sheet.tsx";
import { ControlButton } from "./confirm.tsx";
import { LazyPackForm } from "./lazy-pack-form.tsx";

/** In the host's name, since on a shared phone a tap may otherwise speak for someone else. */
const sender =
  ({ hostId }: PartyView) =>
  ({ name, fields }: Command): unknown =>
    act(name, fields, hostId);

function SeatList({ view, entries }: Seats & { view: PartyView }): JSX.Element {
  const [managedId, setManagedId] = useState("");
  return (
    <ol class="rows">
      {entries.map((entry) => {
        const isManaged = entry.seat.id === managedId;
        return (
          <li key={entry.seat.id} class="rows">
            <SeatEntryRow row={entry} send={sender(view)} onMore={() => setManagedId(isManaged ? "" : entry.seat.id)} />
            {isManaged && <HostRows view={view} rows={entry.controls} />}
          </li>
        );
      })}
    </ol>
  );
}

function Fold({ view, fold }: { view: PartyView; fold: Page }): JSX.Element {
  const { label, value, note, rows, isUnfolded } = fold;
  if (isUnfolded) {
    // A new row moves the others, so all are made anew and wait a moment before they take a tap.
    return (
      <div key={rows.length} class="rows unfolded" role="group" aria-label={label}>
        <h3>{label}</h3>
        <HostRows view={view} rows={rows} />
      </div>
    );
  }
  return (
    <details>
      <summary>
        {label}{" "}
        {value && (
          <span class="value">
            {value} <small>{note}</small>
          </span>
        )}
      </summary>
      <HostRows view={view} rows={rows} />
    </details>
  );
}

function HostRow({ view, row }: { view: PartyView; row: Row }): JSX.Element {
  switch (row.kind) {
    case "control":
      return <ControlButton control={row} />;
    case "toggle":
      return <ToggleRow row={row} send={sender(view)} />;
    case "stepper":
      return <StepperRow row={row} send={sender(view)} />;
    case "cards":
      return <CardsRow row={row} send={sender(view)} />;
    case "seats":
      return <SeatList view={view} {...row} />;
    case "name":
      return <NameRow row={row} send={sender(view)} />;
    case "note":
      return <p class="remark">{row.text}</p>;
    case "page":
      return <SheetLink to={row.id} label={joined(row.label, row.value ?? "")} />;
    case "fold":
      return <Fold view={view} fold={row} />;
    case "pack-form":
      return (
        <LazyPackForm
          hostKey={{ code: view.code, token: tokenFor(view.code) }}
          packs={view.packs}
          onRemove={(packId) => act("removePack", { packId })}
        />
      );
  }
}

/** Rows of the host's menu. Whatever follows the choices of cards stands on a band of its own. */
export function HostRows({ view, rows }: { view: PartyView; rows: Row[] }): JSX.Element {
  const drawn = rows.map((row) => <HostRow key={row.id} view={view} row={row} />);
  const kinds = rows.map((row) => row.kind);
  const [first, end] = [kinds.indexOf("cards"), kinds.lastIndexOf("cards") + 1];
  if (end === 0) return <>{drawn}</>;
  return (
    <>
      {first > 0 && <div class="suggestion">{drawn.slice(0, first)}</div>}
      {drawn.slice(first, end)}
      <div class="settings">{drawn.slice(end)}</div>
    </>
  );
}
