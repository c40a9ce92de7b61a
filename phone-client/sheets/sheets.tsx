import type { JSX } from "preact";
import { hostControls, type Control } from "../../common/present/host-controls.ts";
import { text } from "../../common/locales/text.ts";
import { PackForm } from "../../common/pack-form/pack-form.tsx";
import { isBetweenMatches } from "../../common/protocol/read-view.ts";
import { GUARDS } from "../../common/protocol/vocabulary.ts";
import { ClueLog } from "../components/clue-log.tsx";
import { Switch } from "../components/controls.tsx";
import { Invite } from "../components/invite.tsx";
import { LanguageSelect } from "../components/language-select.tsx";
import { Setup } from "../components/setup.tsx";
import { act, tokenFor, type Player } from "../session.ts";
import { Confirmed } from "./confirm.tsx";
import { Help } from "./help.tsx";
import { Seats } from "./seats.tsx";
import { openSheet, Sheet, SheetLink, showSheet, type SheetName } from "./sheet.tsx";

async function perform({ name, fields }: Control): Promise<void> {
  if (await act(name, fields)) showSheet(null);
}

export function ControlButton({ control }: { control: Control }): JSX.Element {
  return <Confirmed label={control.label} warning={control.warning} onConfirm={() => perform(control)} />;
}

function contentOf(name: SheetName, player: Player): JSX.Element | false {
  const { view, isHost } = player;
  switch (name) {
    case "menu":
      return (
        <>
          {view.clues.length > 0 && <SheetLink to="clues" />}
          <SheetLink to="invite" />
          <LanguageSelect />
          <Confirmed
            label={text.phone.menu.leave}
            warning={text.phone.menu.leaveWarning}
            onConfirm={() => act("leave", {})}
          />
        </>
      );
    case "help":
      return <Help game={view.settings.game} />;
    case "clues":
      return <ClueLog view={view} />;
    case "invite":
      return <Invite code={view.code} />;
    case "host":
      return (
        isHost && (
          <>
            {hostControls(view).map((control) => (
              <ControlButton key={control.label} control={control} />
            ))}
            <SheetLink to="seats" />
            <SheetLink to="guards" />
          </>
        )
      );
    case "setup":
      return isHost && isBetweenMatches(view) && <Setup view={view} />;
    case "packs":
      return (
        isHost &&
        isBetweenMatches(view) && (
          <PackForm
            hostKey={{ code: view.code, token: tokenFor(view.code) }}
            packs={view.packs}
            onRemove={(packId) => act("removePack", { packId })}
          />
        )
      );
    case "guards":
      return (
        isHost && (
          <div>
            {GUARDS.map((guard) => (
              <Switch
                label={text.guards[guard]}
                on={view.guards[guard]}
                onChange={(on) => act("guard", { [guard]: on })}
              />
            ))}
          </div>
        )
      );
    case "seats":
      return isHost && <Seats player={player} />;
  }
}

export function Sheets({ player }: { player: Player }): JSX.Element | null {
  const name = openSheet.value;
  const content = name && contentOf(name, player);
  if (!name || !content) return null;
  return (
    <Sheet key={name} title={text.phone.sheets[name]}>
      {content}
    </Sheet>
  );
}
