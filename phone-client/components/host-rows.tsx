import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PackForm } from "../../common/pack-form/pack-form.tsx";
import type { Command, Page, Row, Seats } from "../../common/present/rows.ts";
import type { PartyView } from "../../common/protocol/view.ts";
import { CardsRow, SeatEntryRow, StepperRow, ToggleRow } from "../../common/ui/settings.tsx";
import { act, tokenFor } from "../session.ts";
import { SheetLink } from "../sheets/sheet.tsx";
import { ControlButton } from "./confirm.tsx";

const send = ({ name, fields }: Command): unknown => act(name, fields);

function SeatList({ entries }: Seats): JSX.Element {
  const [managedId, setManagedId] = useState("");
  return (
    <ol class="rows">
      {entries.map((entry) => {
        const isManaged = entry.seat.id === managedId;
        return (
          <li key={entry.seat.id} class="rows">
            <SeatEntryRow row={entry} send={send} onMore={() => setManagedId(isManaged ? "" : entry.seat.id)} />
            {isManaged && entry.controls.map((control) => <ControlButton key={control.id} control={control} />)}
          </li>
        );
      })}
    </ol>
  );
}

function Fold({ view, fold: { label, value, note, rows } }: { view: PartyView; fold: Page }): JSX.Element {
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
      return <ToggleRow row={row} send={send} />;
    case "stepper":
      return <StepperRow row={row} send={send} />;
    case "cards":
      return <CardsRow row={row} send={send} />;
    case "seats":
      return <SeatList {...row} />;
    case "note":
      return <p class="remark">{row.text}</p>;
    case "page":
      return <SheetLink to={row.id} label={row.label} />;
    case "fold":
      return <Fold view={view} fold={row} />;
    case "pack-form":
      return (
        <PackForm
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
