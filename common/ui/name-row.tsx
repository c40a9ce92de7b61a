import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { text } from "../locales/text.ts";
import { command, type Command, type NameField } from "../present/rows.ts";
import { LIMITS } from "../protocol/limits.ts";

/** A name that is refused stays in the field, to be put right. */
export function NameRow({ row, send }: { row: NameField; send: (command: Command) => unknown }): JSX.Element {
  const [draft, setDraft] = useState({ label: row.label, name: "" });
  // The label holds the present name, so the field empties once that has changed.
  const name = draft.label === row.label ? draft.name : "";
  function submit(event: Event): void {
    event.preventDefault();
    send(command("rename", { seatId: row.seatId, name }));
  }
  return (
    <form class="rename" onSubmit={submit}>
      <label class="field">
        {row.label}
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={LIMITS.nameLength}
          value={name}
          onInput={(event) => setDraft({ label: row.label, name: event.currentTarget.value })}
        />
      </label>
      <button class="button quiet choice" data-meaning={row.id}>
        {text.classroom.rename}
      </button>
    </form>
  );
}
