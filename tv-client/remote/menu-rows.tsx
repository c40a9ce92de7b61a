import type { JSX } from "preact";
import { PackForm } from "../../common/pack-form/pack-form.tsx";
import { text } from "../../common/locales/text.ts";
import type { Command, Control } from "../../common/present/rows.ts";
import { Icon } from "../../common/ui/icon.tsx";
import { NameRow } from "../../common/ui/name-row.tsx";
import { SendableLink } from "../../common/ui/sendable-link.tsx";
import { CardsRow, SeatEntryRow, StepperRow, ToggleRow } from "../../common/ui/settings.tsx";
import type { Session } from "../session.ts";
import type { Choice, MenuRow } from "./page.ts";

export interface Steering {
  enter(pageId: string): void;
  back(): void;
  /** After a control has acted. */
  done(pressed: Control | Choice): void;
}

interface Props {
  row: MenuRow;
  session: Session;
  steering: Steering;
}

/** A browser would end a line between "--" and "share". */
const withWholeFlags = (words: string): (string | JSX.Element)[] =>
  words.split(/(--\w+)/).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={part} class="flag">
        {part}
      </span>
    ),
  );

export function MenuRowView({ row, session, steering }: Props): JSX.Element {
  const send = ({ name, fields }: Command): unknown => session.act(name, fields);
  const button = (label: string, press: () => unknown): JSX.Element => (
    <button type="button" class="choice" data-meaning={row.id} onClick={press}>
      {label}
    </button>
  );
  function perform(pressed: Control | Choice): void {
    if (pressed.kind === "control") send(pressed);
    else pressed.choose();
    steering.done(pressed);
  }
  switch (row.kind) {
    case "control":
      return button(row.label, () => (row.warning ? steering.enter(row.id) : perform(row)));
    case "choice":
      if (row.on === undefined) return button(row.label, () => perform(row));
      return (
        <button
          type="button"
          class="choice ticks"
          role="switch"
          aria-checked={row.on}
          data-meaning={row.id}
          onClick={() => perform(row)}
        >
          <bdi>{row.label}</bdi>
          <span class="box">{row.on && <Icon name="check" />}</span>
        </button>
      );
    case "back":
      return button(row.label, () => steering.back());
    case "page":
    case "fold":
      return (
        <button type="button" class="choice opens" data-meaning={row.id} onClick={() => steering.enter(row.id)}>
          <span>
            {row.label} {row.note && <small>{row.note}</small>}
          </span>{" "}
          {row.value && <span class="value">{row.value}</span>}
          {!("isQuestion" in row) && <Icon name="right" />}
        </button>
      );
    case "heading":
      return <h3>{row.label}</h3>;
    case "note":
      return <p>{withWholeFlags(row.text)}</p>;
    case "term":
      return (
        <p class="term">
          <b>{row.name}</b> <span>{row.rule}</span>
        </p>
      );
    case "link":
      return (
        <section class="link">
          <h3>{text.invite.titles[row.invitation.id]}</h3>
          <p>{row.about}</p>
          <SendableLink invitation={row.invitation} isConcealed={row.isConcealed} />
        </section>
      );
    case "toggle":
      return <ToggleRow row={row} send={send} />;
    case "name":
      return <NameRow row={row} send={send} />;
    case "stepper":
      return <StepperRow row={row} send={send} />;
    case "cards":
      return <CardsRow row={row} send={send} />;
    case "seats":
      return (
        <ol class="seats">
          {row.entries.map((entry) => (
            <li key={entry.seat.id}>
              <SeatEntryRow row={entry} send={send} onMore={() => steering.enter(entry.seat.id)} />
            </li>
          ))}
        </ol>
      );
    case "pack-form":
      return (
        <PackForm
          hostKey={session.hostKey}
          packs={session.view?.packs ?? []}
          onRemove={(packId) => session.act("removePack", { packId })}
        />
      );
  }
}
